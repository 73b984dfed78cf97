# A map's graph, and its shapes against that.

border-without-connection:
  from: board
  map.yaml: {"[Vale, Moor]": "[Moor]", +: "«¦exceptions: {borders_without_link: [[Hill, Vale]]}»"}
canal-joins-nothing:
  from: graph
  map.yaml: {+: "canals: {Gut: {joins: [Bay, «Bay¦Deep»], controlled_by: [Vale]}}"}
canal-joins-nothing, far from its land:
  from: graph
  map.yaml: {+: "canals: {Gut: {joins: [Bay, Deep], controlled_by: [«Hill¦Vale»]}}"}
connection-without-border:
  from: board
  map.yaml:
    "[Vale, Moor]": "[Vale, Moor], coasts: [Bay]"
    +: "«¦exceptions: {links_without_border: [[Hill, Bay]]}»"
cut-off-sea:
  from: graph
  map.yaml: {"Bay: {borders: [Deep]}": "Bay: {«¦borders: [Deep]»}"}
damaged-shapes:
  from: board
  shapes.json: {'"wraps": false': '"wraps": «"no"¦false»'}
gap-between-shapes:
  from: board
  shapes.json: {"0,0, 200,0, 200,200, 0,200]": "0,0, 200,0, 200,200, 0,200], [50,50, 50,«90, 90,90, 90¦55, 55,55, 55»,50]"}
isolated-territory:
  from: graph
  map.yaml: {"sea_zones:": "  Rock: {«¦coasts: [Bay]»}\nsea_zones:"}
needless-exception:
  from: graph
  map.yaml: {+: "exceptions: {links_without_border: [[Hill, «Fen¦Vale»]]}"}
overlapping-shapes:
  from: board
  shapes.json: {"200,0, 400,0, 400,200, 200,200": "«150¦198»,0, 400,0, 400,200, 200,200"}
seam-without-connections:
  from: board
  shapes.json: {'"wraps": false': '"wraps": true'}
  map.yaml:
    "Hill: {": "Hill: {«¦coasts: [Bay], »"
    "Moor: {": "Moor: {«¦coasts: [Deep], »"
    +: "wraps: true"
self-connection:
  from: graph
  map.yaml: {"Moor: {borders: [Fen]}": "Moor: {borders: [Fen, «Moor¦Hill»]}"}
shapes-out-of-date:
  from: board
  shapes.json: {'"Fen"': '"«Marsh¦Fen»"'}
sliver:
  from: board
  shapes.json: {"0,200]]]": "0,200]], [[450,50, «550,50, 550¦480,50, 480»,51, 450,51]]]"}
too-little-room:
  from: board
  map.yaml: {"sea_zones:": "  Rock: {coasts: [Bay]}\nsea_zones:"}
  shapes.json: {'"Moor"': '"Rock": {"polygons": [[[450,50, «500,50, 500¦550,50, 550»,100, 450,100]]]}, "Moor"'}
unreachable-part:
  from: graph
  map.yaml:
    "sea_zones:": "  Wall: {borders: [Hill, Glen], impassable: true}\n  Glen: {«¦coasts: [Bay]»}\nsea_zones:"
