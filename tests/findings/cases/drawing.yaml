# Drawing a board.

border-leaks:
  from: painted
  board.png: !picture [400, 300, [200, 0, 200, 140], [200, «160¦140», 200, 300]]
  run: draw .
invalid-hex-grid:
  from: hexes
  drawing.yaml: {B1: «C1¦B1»}
  run: draw .
map-not-editable:
  from: hexes
  map.yaml: {+: "territories: «[A1]¦{A1: {}}»"}
  run: draw . --write
no-such-shape:
  from: svg
  drawing.yaml: {"[Bay]": "[«Bey¦B*»]"}
  run: draw .
override-misplaced:
  from: svg
  drawing.yaml: {+: "slots: {Hill: [[«300¦100», 150]]}"}
  run: draw .
point-misplaced:
  from: painted
  drawing.yaml: {"[300, 100]": "[«200¦210», 100]"}
  run: draw .
point-not-at-sea:
  from: geography
  drawing.yaml: {"{x: 20, y: 20}": "[33.1, «34.9¦34.2»]"}
  run: draw .
same-point-twice:
  from: geography
  drawing.yaml: {"name: Isle,": "cut: true, split: {West: [32.7, 34.9], East: [«32.7¦33.5», 34.9]},"}
  run: draw .
sea-zones-not-divided:
  from: geography
  drawing.yaml: {"y: 20}}": "y: 20}, Deep: {x: 20, y: 380}}", +: "    share_basins: «false¦true»"}
  run: draw .
shapes-without-drawing:
  from: «board¦graph»
  run: draw .
space-name-taken:
  from: painted
  drawing.yaml: {", Vale: [300, 100]}": "}", +: "  sea_zones: {«hill¦Bay»: [300, 100]}"}
  run: draw .
space-not-drawn:
  from: svg
  map.yaml: {+: "territories: {Hill: {}, Vale: {}}\nregions: {Uplands: [«Vale¦Hill»]}"}
  run: draw .
space-not-on-board:
  from: triplea
  run:
    - import map/games/game.xml --out ours
    - ours/maps/example/triplea/polygons.txt: null
      ours/maps/example/shapes.json: |
        {"format": 1, "size": [400, 400], "spaces": {
        "Hill": {"polygons": [[[0,0, 200,0, 200,200, 0,200]]]},
        "«Pert¦Port»": {"polygons": [[[200,0, 400,0, 400,200, 200,200]]]},
        "Bay": {"sea": true, "polygons": [[[0,200, 200,200, 200,400, 0,400]]]},
        "Deep": {"sea": true, "polygons": [[[200,200, 400,200, 400,400, 200,400]]]}
        }}
    - build ours --target rulebook
territory-without-land:
  from: svg
  board.svg: {"</svg>": '<rect id="Isle" x="«90¦25»" y="5" width="9" height="9"/></svg>'}
  run: draw .
unknown-land:
  from: geography
  drawing.yaml: {Cyprus: «Ciprus¦CYP»}
  run: draw .
unnamed-area:
  from: painted
  board.png: !picture [400, 300, [150, 0, 150, 300], [250, 0, 250, 300]]
  drawing.yaml: {+: "«¦  scenery: [[200, 100]]»"}
  run: draw .
unnamed-shape:
  from: svg
  board.svg: {"</svg>": '<rect id="«rect12¦Isle»" x="25" y="5" width="9" height="9"/></svg>'}
  run: draw .
unreadable-shapes:
  from: svg
  board.svg: {"</svg>": "«<svg>¦</svg>»"}
  run: draw .
water-without-zone:
  from: geography
  drawing.yaml:
    +: "    walls: [[{x: -5, y: 340}, {x: 405, y: 340}]]«¦\n    closed: [{x: 200, y: 380}]»"
  run: draw .
stale-board:
  from: hexes
  run:
    - draw . --write
    - drawing.yaml: {"sea: [B1]}": "«sea: [A1]}¦sea: [B1]}  # the bay»"}
    - validate map.yaml
