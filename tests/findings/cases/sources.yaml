# YAML, variants, packages and other files.

bad-baseline:
  from: game
  known.json: '{"«finding¦findings»": []}'
  run: validate . --baseline known.json
bad-playtest-record:
  from: game
  engine: triplea
  old.jsonl: '{"id": "1", "ending": "«draw¦crash»", "setting": {"game": "a", "rules": "b", "engine": "2", "ai": "fast", "rounds": 1}}'
  run: playtest . --games 0 --merge old.jsonl
curly-quotes:
  from: game
  scenario.yaml: {"title: Example": "title: «“Example”¦'“Example”'»"}
duplicate-key:
  from: game
  scenario.yaml: {"{income: 2}": "{income: 2, «income: 3¦owner: Red»}"}
invalid-package:
  scengen-package.yaml: "format: 1\nbase: game\nvariants: [«rich¦poor».yaml]"
  poor.yaml: "format: 1\nchange: {powers: {North: {money: 1}}}"
  run: [new game, validate .]
invalid-value:
  from: game
  scenario.yaml: {"money: 10": "money: «ten¦10»"}
invalid-variant:
  from: game
  variants/rich.yaml: "format: 1\n«powers: {Red: {money: 50}}¦change: {powers: {Red: {money: 50}}}»"
  run: validate . --variant variants/rich.yaml
invalid-yaml:
  from: game
  scenario.yaml: {"title: Example": "title: «Example: the game¦'Example: the game'»"}
map-already-installed:
  from: game
  maps/«Example¦other»/map.yml: "map_name: theirs"
  run: install . --maps-folder maps
missing-base:
  scengen-package.yaml: "format: 1\nbase: «lost¦game»"
  run: [new game, validate .]
missing-binding:
  from: game
  variants/aid.yaml: "format: 1\nadd:\n  «¦bindings: {poor: Red}»\n  events: {aid: {when: round-end, do: [{money: 1, for: $poor}]}}"
  run: validate . --variant variants/aid.yaml
missing-key:
  from: game
  scenario.yaml: {"foot: {domain: land, ": "foot: {«¦domain: land, »"}
missing-source:
  rich.yaml: "format: 1\nbase: «gaem¦game»"
  run: [new game, validate rich.yaml]
name-clash:
  from: game
  scenario.yaml: {"units:\n": "  regions: {«Ford¦Uplands»: [Hill]}\nunits:\n"}
outside-package:
  package/scengen-package.yaml: "format: 1\nbase: game\nvariants: [«../¦»poor.yaml]"
  «¦package/»poor.yaml: "format: 1\nchange: {powers: {North: {money: 1}}}"
  run: [new package/game, validate package]
path-leads-outside:
  module.vmod: !zip {buildFile.xml: <VASSAL.build.GameModule/>, «../¦»notes.txt: ""}
  run: validate module.vmod
unknown-format:
  from: game
  scenario.yaml: {"format: 1": "format: «99¦1»"}
unknown-key:
  from: game
  scenario.yaml: {"{income: 2}": "{«incom¦Income»: 2}"}
unknown-name:
  from: game
  scenario.yaml: {"capital: Hill": "capital: «Hil¦HILL»"}
unreadable-archive:
  module.vmod: «PK, cut short¦!zip {buildFile.xml: <VASSAL.build.GameModule/>}»
  run: validate module.vmod
unreadable-file:
  from: game
  more.yaml: !bytes "\xff\xfe#\0«\n¦\n\0»"
unusable-file:
  from: game
  scenario.yaml: {"cost: 3,": "cost: 3, image: «feet¦foot».png,"}
  foot.png: !picture [8, 8]
variant-clash:
  from: game
  variants/rich.yaml: "format: 1\nchange: {powers: {Red: {money: 50}}}"
  variants/poor.yaml: "format: 1\nchange: {powers: {«Red¦Blue»: {money: 1}}}"
  run: validate . --variant variants/rich.yaml --variant variants/poor.yaml
variant-mismatch:
  from: game
  variants/rich.yaml: "format: 1\n«add¦change»: {powers: {Red: {money: 50}}}"
  run: validate . --variant variants/rich.yaml
would-overwrite:
  from: game
  notes.txt: My notes.
  run: validate . --write-baseline «notes.txt¦known.json»
hash-starts-comment:
  from: game
  scenario.yaml: {"title: Example": "title: «Example #2¦'Example #2'»"}
not-utf8:
  from: game
  variants/named.yaml: !bytes "format: 1\nchange: {title: D«\xfc¦\xc3\xbc»nes}"
  run: validate . --variant variants/named.yaml
bad-table:
  from: game
  scenario.yaml: {"  sea_zones:": "  borders: links.csv\n  sea_zones:"}
  links.csv: "«Place¦Space»;Borders\nHill;Port\n"
not-a-bundled-scenario:
  from: game
  scenario.yaml: {+: "«events_of: my-other-game¦»\n"}
cannot-rename:
  from: game
  run: rename . Ford «port¦Bridge»
bad-hex-map:
  from: grid
  scenario.yaml: {"Town: 0202": "Town: «0209¦0203»"}
starts-out-of-supply:
  from: grid
  scenario.yaml: {+: "rules: {supply: {sources: {Red: Town}, range: «1¦2»}}\n"}
