# Games that come from TripleA.

board-too-large:
  from: triplea
  map/map.properties: {map.width=256: map.width=«32001¦256»}
  run: build . --target vassal
cannot-change-in-import:
  from: triplea
  ours.yaml: "format: 1\nbase: .\nadd: {units: {«half/track¦half-track»: {domain: land, cost: 4}}}"
  run: build ours.yaml --target triplea
collides-with-base:
  from: triplea
  map/games/game.xml:
    </initialize>: |-
      «<relationshipInitialize>
      <relationship type="default_war_relation" player1="Red" player2="Blue" roundValue="1"/>
      </relationshipInitialize>¦»</initialize>
  ours.yaml: "format: 1\nbase: .\nchange: {powers: {Red: {side: North}}}"
  run: build ours.yaml --target triplea
kept-game-mismatch:
  from: trigger
  map/games/game.xml: {'"purchase" value="foot"': '"purchase" value="«plane¦foot»"'}
  ours.yaml: "format: 1\nbase: .\nremove: [units.plane, setup.Hill.units.plane]"
  run: build ours.yaml --target triplea
nothing-of-your-own:
  from: triplea
  ours.yaml: "format: 1\nbase: .\nchange: {powers: {Red: {money: 1}}}"
  run: publish «.¦ours.yaml»
