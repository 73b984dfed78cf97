# The sound inputs from which cases start.

game:
  scenario.yaml: |
    format: 1
    title: Example
    map:
      territories:
        Hill: {borders: [Ford], coasts: [Bay]}
        Ford: {borders: [Port]}
        Port: {coasts: [Deep]}
      sea_zones:
        Bay: {borders: [Deep]}
        Deep: {}
    units:
      foot: {domain: land, cost: 3, attack: 1, defence: 2}
      plane: {domain: air, cost: 9, attack: 3, defence: 3, move: 4}
      ship: {domain: sea, cost: 8, attack: 2, defence: 2, move: 2}
    powers:
      Red: {side: West, capital: Hill, money: 10}
      Blue: {side: East, capital: Port, money: 10}
    setup:
      Hill: {owner: Red, income: 5, factory: standard, units: {foot: 2}}
      Ford: {income: 2}
      Port: {owner: Blue, income: 5, factory: standard, units: {foot: 3}}
    events:
      west-wins: {when: round-end, if: {controls: {who: West, in: Port}}, do: [{win: West}]}
      east-wins: {when: round-end, if: {controls: {who: East, in: Hill}}, do: [{win: East}]}

convoys:
  from: game
  scenario.yaml:
    "units:\n": "  convoy_routes:\n    Grain: {from: Hill, to: Port, through: [Bay, Deep]}\nunits:\n"
    +: "rules:\n  convoys: {zones: {Bay: {owner: Red, value: 2}}}"

# Hill  Vale  Bay
# Moor  Fen   Deep
graph:
  map.yaml: |
    format: 1
    territories:
      Hill: {borders: [Vale, Moor]}
      Vale: {borders: [Fen], coasts: [Bay]}
      Moor: {borders: [Fen]}
      Fen: {coasts: [Deep]}
    sea_zones:
      Bay: {borders: [Deep]}
      Deep: {}

board:
  from: graph
  shapes.json: |
    {"format": 1, "size": [600, 400], "wraps": false, "spaces": {
    "Hill": {"polygons": [[[0,0, 200,0, 200,200, 0,200]]]},
    "Vale": {"polygons": [[[200,0, 400,0, 400,200, 200,200]]]},
    "Bay": {"sea": true, "polygons": [[[400,0, 600,0, 600,200, 400,200]]]},
    "Moor": {"polygons": [[[0,200, 200,200, 200,400, 0,400]]]},
    "Fen": {"polygons": [[[200,200, 400,200, 400,400, 200,400]]]},
    "Deep": {"sea": true, "polygons": [[[400,200, 600,200, 600,400, 400,400]]]}
    }}

empty-map:
  map.yaml: "format: 1\n"

hexes:
  from: empty-map
  drawing.yaml: |
    format: 1
    hexes: {columns: 2, rows: 1, sea: [B1]}

painted:
  from: empty-map
  board.png: !picture [400, 300, [200, 0, 200, 300]]
  drawing.yaml: |
    format: 1
    picture:
      file: board.png
      territories: {Hill: [100, 100], Vale: [300, 100]}

svg:
  from: empty-map
  board.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30">
      <rect id="Hill" width="20" height="30"/>
      <rect id="Bay" x="20" width="20" height="30"/>
    </svg>
  drawing.yaml: |
    format: 1
    size: [400, 300]
    outlines: {file: board.svg, sea_zones: [Bay]}

geography:
  from: empty-map
  drawing.yaml: |
    format: 1
    size: [400, 400]
    geography:
      view: {conic: {centre: [33.3, 35], at: [200, 200], scale: 100}}
      rivers: 0
      relief: 0
      land:
        - {name: Isle, of: Cyprus}
      sea:
        zones: {Bay: {x: 20, y: 20}}

# Hill  Port
# Bay   Deep
triplea:
  map.yml: |
    map_name: example
    games:
    - {game_name: Example, file_name: game.xml}
  map/games/game.xml: |
    <?xml version="1.0"?>
    <game>
    <info name="Example" version="1"/>
    <loader javaClass="games.strategy.triplea.TripleA"/>
    <map>
    <territory name="Hill"/>
    <territory name="Port"/>
    <territory name="Bay" water="true"/>
    <territory name="Deep" water="true"/>
    <connection t1="Hill" t2="Port"/>
    <connection t1="Hill" t2="Bay"/>
    <connection t1="Port" t2="Deep"/>
    <connection t1="Bay" t2="Deep"/>
    </map>
    <resourceList><resource name="PUs"/></resourceList>
    <playerList>
    <player name="Red" optional="false"/>
    <player name="Blue" optional="false"/>
    <alliance player="Red" alliance="West"/>
    <alliance player="Blue" alliance="East"/>
    </playerList>
    <unitList>
    <unit name="foot"/>
    <unit name="works"/>
    <unit name="plane"/>
    </unitList>
    <gamePlay>
    <delegate name="start" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <sequence>
    <step name="gameInitDelegate" delegate="start" maxRunCount="1"/>
    <step name="redPurchase" delegate="purchase" player="Red"/>
    <step name="redCombatMove" delegate="move" player="Red"/>
    <step name="redBattle" delegate="battle" player="Red"/>
    <step name="redPlace" delegate="place" player="Red"/>
    <step name="redEndTurn" delegate="endTurn" player="Red"/>
    <step name="bluePurchase" delegate="purchase" player="Blue"/>
    <step name="blueCombatMove" delegate="move" player="Blue"/>
    <step name="blueBattle" delegate="battle" player="Blue"/>
    <step name="bluePlace" delegate="place" player="Blue"/>
    <step name="blueEndTurn" delegate="endTurn" player="Blue"/>
    </sequence>
    </gamePlay>
    <production>
    <productionRule name="buyFoot">
    <cost resource="PUs" quantity="3"/>
    <result resourceOrUnit="foot" quantity="1"/>
    </productionRule>
    <productionFrontier name="shop"><frontierRules name="buyFoot"/></productionFrontier>
    <playerProduction player="Red" frontier="shop"/>
    <playerProduction player="Blue" frontier="shop"/>
    </production>
    <attachmentList>
    <attachment name="unitAttachment" attachTo="foot" javaClass="UnitAttachment" type="unitType">
    <option name="movement" value="1"/>
    <option name="attack" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="works" javaClass="UnitAttachment" type="unitType">
    <option name="isFactory" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="plane" javaClass="UnitAttachment" type="unitType">
    <option name="isAir" value="true"/>
    <option name="movement" value="4"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Hill" javaClass="TerritoryAttachment" type="territory">
    <option name="production" value="5"/>
    <option name="capital" value="Red"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Port" javaClass="TerritoryAttachment" type="territory">
    <option name="production" value="4"/>
    <option name="capital" value="Blue"/>
    </attachment>
    </attachmentList>
    <initialize>
    <ownerInitialize>
    <territoryOwner territory="Hill" owner="Red"/>
    <territoryOwner territory="Port" owner="Blue"/>
    </ownerInitialize>
    <unitInitialize>
    <unitPlacement unitType="works" territory="Hill" quantity="1" owner="Red"/>
    <unitPlacement unitType="works" territory="Port" quantity="1" owner="Blue"/>
    <unitPlacement unitType="foot" territory="Hill" quantity="2" owner="Red"/>
    <unitPlacement unitType="plane" territory="Hill" quantity="1" owner="Red"/>
    </unitInitialize>
    <resourceInitialize><resourceGiven player="Red" resource="PUs" quantity="9"/></resourceInitialize>
    </initialize>
    <propertyList>
    <property name="mapName" value="example"/>
    </propertyList>
    </game>
  map/map.properties: |
    map.width=256
    map.height=256
    map.scrollWrapX=false
    color.Red=cc3333
    color.Blue=3333cc
  map/polygons.txt: |
    Hill < (0,0) (128,0) (128,128) (0,128) >
    Port < (128,0) (256,0) (256,128) (128,128) >
    Bay < (0,128) (128,128) (128,256) (0,256) >
    Deep < (128,128) (256,128) (256,256) (128,256) >
  map/centers.txt: &points |
    Hill (60,60)
    Port (190,60)
    Bay (60,190)
    Deep (190,190)
  map/place.txt: *points
  map/smallMap.jpeg: &dot !picture [1, 1]
  map/baseTiles/0_0.png: *dot
  map/flags/Red.png: *dot
  map/flags/Red_small.png: *dot
  map/flags/Red_large.png: *dot
  map/flags/Blue.png: *dot
  map/flags/Blue_small.png: *dot
  map/flags/Blue_large.png: *dot
  map/units/Red/foot.png: *dot
  map/units/Red/works.png: *dot
  map/units/Red/plane.png: *dot
  map/units/Blue/foot.png: *dot
  map/units/Blue/works.png: *dot

trigger:
  from: triplea
  map/games/game.xml:
    </attachmentList>: |-
      <attachment name="conditionAttachmentPort" attachTo="Red" javaClass="RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Port" count="1"/>
      </attachment>
      <attachment name="triggerAttachmentLoot" attachTo="Red" javaClass="TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachmentPort"/>
      <option name="when" value="after:redBattle"/>
      <option name="purchase" value="foot" count="1"/>
      </attachment>
      </attachmentList>

canal:
  from: triplea
  map/games/game.xml:
    </attachmentList>: |-
      <attachment name="canalAttachmentGut" attachTo="Bay" javaClass="CanalAttachment" type="territory">
      <option name="canalName" value="Gut"/><option name="landTerritories" value="Hill"/>
      </attachment>
      <attachment name="canalAttachmentGut" attachTo="Deep" javaClass="CanalAttachment" type="territory">
      <option name="landTerritories" value="Hill"/><option name="canalName" value="Gut"/>
      </attachment>
      </attachmentList>

vassal:
  moduledata: <data><VassalVersion>3.7.0</VassalVersion></data>
  images/board.png: !picture [200, 100]
  images/unit.png: *dot
  buildFile.xml: |
    <?xml version="1.0" encoding="UTF-8"?>
    <VASSAL.build.GameModule name="Example" VassalVersion="3.7.0">
    <VASSAL.build.module.properties.GlobalProperties>
    <VASSAL.build.module.properties.GlobalProperty name="Cash" initialValue="5"/>
    </VASSAL.build.module.properties.GlobalProperties>
    <VASSAL.build.module.PrototypesContainer>
    <VASSAL.build.module.PrototypeDefinition name="Unit">+/null/mark;Layer&#9;piece;;;;/low&#9;null;0;0;</VASSAL.build.module.PrototypeDefinition>
    </VASSAL.build.module.PrototypesContainer>
    <VASSAL.build.module.PieceWindow name="Units">
    <VASSAL.build.widget.PieceSlot entryName="Tank" gpid="1">+/null/prototype;Unit&#9;piece;;;unit.png;Tank/&#9;null;0;0;</VASSAL.build.widget.PieceSlot>
    <VASSAL.build.widget.PieceSlot entryName="Gun" gpid="2">+/null/mark;Kind&#9;piece;;;unit.png;Gun/&#9;null;0;0;</VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.PieceWindow>
    <VASSAL.build.module.Map mapName="World">
    <VASSAL.build.module.map.BoardPicker>
    <VASSAL.build.module.map.boardPicker.Board name="Board" image="board.png">
    <VASSAL.build.module.map.boardPicker.board.ZonedGrid>
    <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="West" path="0,0;100,0;100,100;0,100" locationFormat="$name$"/>
    <VASSAL.build.module.map.boardPicker.board.mapgrid.Zone name="East" path="100,0;200,0;200,99" locationFormat="$name$"/>
    </VASSAL.build.module.map.boardPicker.board.ZonedGrid>
    </VASSAL.build.module.map.boardPicker.Board>
    </VASSAL.build.module.map.BoardPicker>
    <VASSAL.build.module.map.DrawPile name="Cards" owningBoard="Board" x="150" y="50"/>
    <VASSAL.build.module.map.LayeredPieceCollection property="Layer" layerOrder="low,high"/>
    <VASSAL.build.module.map.SetupStack name="Army" x="5" y="5">
    <VASSAL.build.widget.PieceSlot entryName="Guard" gpid="3">+/null/prototype;Unit&#9;piece;;;unit.png;Guard/&#9;null;0;0;</VASSAL.build.widget.PieceSlot>
    </VASSAL.build.module.map.SetupStack>
    </VASSAL.build.module.Map>
    </VASSAL.build.GameModule>
grid:
  scenario.yaml: |
    format: 1
    title: Example
    map: {hexes: {columns: 4, rows: 4, cities: {Town: 0202}}}
    units: {foot: {attack: 1, defence: 1}}
    powers: {Red: {side: West}, Blue: {side: East}}
    setup: {Town: {owner: Red}}
    order_of_battle: {Red: {First: [foot, 0204]}}
