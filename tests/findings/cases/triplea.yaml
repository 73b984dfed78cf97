# TripleA maps.

bad-foreach:
  from: trigger
  map/games/game.xml:
    <map>: <variableList><variable name="All"><element name="Red"/></variable></variableList><map>
    'name="triggerAttachmentLoot"': foreach="$«Al¦All»$" name="triggerAttachmentLoot"
bad-map-yml:
  from: triplea
  map.yml: {game.xml: «Game¦game».xml}
bad-option-value:
  from: triplea
  map/games/game.xml: {'"attack" value="1"': '"attack" value="«1.5¦+1»"'}
bad-point-file-line:
  from: triplea
  map/name_place.txt: Hill «10,20¦(10,20)»
bad-properties-escape:
  from: triplea
  map/map.properties: {+: 'note=C:«\¦\\»users'}
broken-canal:
  from: canal
  map/games/game.xml: {'value="Gut"': 'value="«Gat¦Gut»"'}
canal-without-effect:
  from: canal
  map/games/game.xml: {'"landTerritories" value="Hill"': '"landTerritories" value="«Port¦Hill»"'}
capital-not-held:
  from: triplea
  map/games/game.xml: {'"Port" owner="Blue"': '"Port" owner="«Red¦Blue»"'}
count-too-high:
  from: trigger
  map/games/game.xml: {'value="Port" count="1"': 'value="Hill:Port" count="«3¦2»"'}
declared-twice:
  from: triplea
  map/games/game.xml: {'<territory name="Port"/>': '<territory name="Port"/>«<territory name="Hill"/>¦»'}
distant-convoy:
  from: triplea
  map/games/game.xml:
    '<option name="capital" value="Red"/>': |-
      <option name="capital" value="Red"/>
      <option name="convoyRoute" value="true"/><option name="convoyAttached" value="«Deep¦Bay»"/>
game-too-large:
  from: triplea
  map/games/game.xml: {<map>: "<map>MORE", MORE: !repeat [«20000¦0», '<territory name="#"/>']}
malformed-game-xml:
  from: triplea
  map/games/game.xml: {'name="Example"': 'name="Hill «&¦&amp;» Port"'}
missing-colour:
  from: triplea
  map/map.properties: {color.Red: color.«Rod¦Red»}
missing-flag:
  from: triplea
  map/flags/Red.png: null
  map/flags/«Rod.png¦Red.gif»: !picture [1, 1]
missing-message:
  from: trigger
  map/games/game.xml: {'"purchase" value="foot" count="1"': '"victory" value="won"'}
  map/notifications.properties: «win¦won»=Red wins.
missing-tiles:
  from: triplea
  map/map.properties: {map.width=256: map.width=«257¦256»}
missing-unit-image:
  from: triplea
  map/units/Red/plane.png: null
  map/units/«Blue/¦»plane.png: !picture [1, 1]
not-a-triplea-map:
  from: triplea
  run: [{«map/games/game.xml: null¦»}, validate .]
objectives-for-no-game:
  from: trigger
  map/objectives.properties: «Exampel¦Example».TABLEGROUP.01;Red=conditionAttachmentPort
point-outside-territory:
  from: triplea
  map/centers.txt: {"Hill (60,60)": "Hill («150¦130»,60)"}
repeated-attachment:
  from: triplea
  map/games/game.xml:
    </attachmentList>: |-
      <attachment name="territoryAttachment" attachTo="«Hill¦Bay»" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      </attachment></attachmentList>
repeated-connection:
  from: triplea
  map/games/game.xml: {</map>: '«<connection t1="Port" t2="Hill"/>¦»</map>'}
repeated-option:
  from: triplea
  map/games/game.xml: {'"attack" value="1"': '"movement" value="«2¦1»"'}
repeated-point-file-name:
  from: triplea
  map/place.txt: {"Hill (60,60)": "Hill (60,60)«\nHill¦» (10,10)"}
territory-not-drawn:
  from: triplea
  map/centers.txt: {Port: «Pert¦Port»}
too-few-victory-cities:
  from: triplea
  map/games/game.xml:
    '"production" value="5"/>': '"production" value="5"/><option name="victoryCity" value="1"/>'
    </propertyList>: |-
      <property name="Total Victory" value="true"/>
      <property name="West Total Victory VCs" value="«2¦1»"/>
      </propertyList>
trigger-without-effect:
  from: trigger
  map/games/game.xml: {'"purchase" value="foot"': '«"uses" value="1"¦"purchase" value="foot"»'}
two-owners:
  from: triplea
  map/games/game.xml: {<ownerInitialize>: '<ownerInitialize><territoryOwner territory="Hill" owner="«Blue¦Red»"/>'}
undeclared-name:
  from: triplea
  map/games/game.xml: {'unitType="foot"': 'unitType="«fot¦foot»"'}
unit-out-of-element:
  from: triplea
  map/games/game.xml: {'"foot" territory="Hill"': '"foot" territory="«Bay¦Hill»"'}
unknown-condition:
  from: trigger
  map/games/game.xml: {'value="conditionAttachmentPort"': 'value="conditionAttachment«Prot¦Port»"'}
unknown-option:
  from: triplea
  map/games/game.xml: {'"attack"': '"«atack¦Attack»"'}
unknown-property:
  from: triplea
  map/games/game.xml: {</propertyList>: '<property name="Low «luck¦Luck»" value="true"/></propertyList>'}
unknown-step:
  from: trigger
  map/games/game.xml: {"after:redBattle": "after:«redBatle¦blueBattle»"}
unused-condition:
  from: trigger
  map/games/game.xml:
    '<attachment name="triggerAttachmentLoot"': |-
      <attachment name="conditionAttachmentLate" attachTo="Red" javaClass="RulesAttachment" type="player">
      <option name="rounds" value="3-+"/></attachment>
      <attachment name="triggerAttachmentLoot"
    'value="conditionAttachmentPort"': 'value="conditionAttachmentPort«¦:conditionAttachmentLate»"'
unused-point-entry:
  from: triplea
  map/name_place.txt: «Moor¦Hill» (10,20)
wrong-encoding:
  from: triplea
  map/name_place.txt: !bytes "«\xef\xbb\xbf¦»Hill (10,20)"
wrong-map-name:
  from: triplea
  map/games/game.xml: {'value="example"': 'value="«sample¦Example»"'}
bad-attribute:
  from: triplea
  map/games/game.xml: {'quantity="3"': 'quantity="«2.5¦2»"'}
missing-element:
  from: triplea
  map/games/game.xml: {'<cost resource="PUs" quantity="3"/>': '«¦<cost resource="PUs" quantity="3"/>»'}
ignored-xml:
  from: triplea
  map/games/game.xml: {'<connection t1="Bay"': '<«conection¦connection» t1="Bay"'}
conflicting-options:
  from: triplea
  map/games/game.xml: {'"movement" value="4"/>': '"movement" value="4"/><option name="«transportCost¦carrierCost»" value="1"/>'}
missing-attachment:
  from: triplea
  map/games/game.xml: {'<unit name="plane"/>': '<unit name="plane"/>«<unit name="ship"/>¦»'}
misnamed-attachment:
  from: trigger
  map/games/game.xml:
    </attachmentList>: |-
      <attachment name="«bonus¦objectiveAttachment»Port" attachTo="Red" javaClass="RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/><option name="directOwnershipTerritories" value="Port"/>
      </attachment></attachmentList>
old-spelling:
  from: triplea
  map/games/game.xml: {'"production" value="4"/>': '"production" value="4"/><option name="«occupiedTerrOf¦originalOwner»" value="Red"/>'}
bad-map-setting:
  from: triplea
  map/map.properties: {color.Red=: 'color.Red=«#¦»'}
missing-map-file:
  from: triplea
  map/smallMap.jpeg: null
  map/«smallmap.jpeg¦smallMap.png»: !picture [1, 1]
bad-property-value:
  from: triplea
  map/games/game.xml: {</propertyList>: '<property name="Low Luck" value="«yes¦true»"/></propertyList>'}
broken-step:
  from: triplea
  map/games/game.xml: {redCombatMove: «redAttack¦redCombatMove»}
player-without-capital:
  from: triplea
  map/games/game.xml:
    '<option name="capital" value="Blue"/>': ""
    '"Blue" optional="false"': '"Blue" optional="«false¦true»"'
repair-without-effect:
  from: triplea
  map/games/game.xml:
    </unitList>: <unit name="works_hit"/></unitList>
    </production>: |-
      <repairRule name="mend"><cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="works«_hit¦»" quantity="1"/></repairRule></production>
    </attachmentList>: <attachment name="unitAttachment" attachTo="works_hit" javaClass="UnitAttachment"/></attachmentList>
    </propertyList>: <property name="Damage From Bombing Done To Units Instead Of Territories" value="true"/></propertyList>
condition-never-holds:
  from: trigger
  map/games/game.xml:
    '<option name="directOwnershipTerritories" value="Port" count="1"/>': |-
      <option name="directPresenceTerritories" value="Port" count="1"/>
      <option name="unitPresence" value="plane" count="1"/>
    '<unitPlacement unitType="plane"': '<unitPlacement unitType="«foot¦plane»"'
unknown-objective:
  from: trigger
  map/objectives.properties: |
    Example.TABLEGROUP.01;Red=conditionAttachmentPort
    Example.Red;conditionAttachment«Fort¦Port»=Take the port.
unlisted-game:
  from: triplea
  run: [{map/games/«draft.xml¦draft.txt»: <game/>}, validate .]
map-convention:
  from: triplea
  map/games/game.xml: {<map>: '<map><territory name="Box"/>'}
  map/polygons.txt: {+: 'Box < (1,1) («2,1) (2,2¦9,1) (9,9») >'}
  map/centers.txt: {+: 'Box (2,1)'}
  map/place.txt: {+: 'Box (2,1)'}
