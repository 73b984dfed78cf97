# A small game of our own with every class of attachment. `verdicts.json` holds line numbers of it, so after a change:
#   rm tests/mutation/verdicts.json && python -m tests.mutation.own
from: trigger
map/games/game.xml:
  <map>: |-
    <diceSides value="6"/>
    <variableList>
    <variable name="Sides">
    <element name="Red"/>
    <element name="Blue"/>
    </variable>
    </variableList>
    <map>
  </resourceList>: |-

    <resource name="Oil" isDisplayedFor="Red"/>
    </resourceList>
  </unitList>: |-
    <unit name="ship"/>
    <unit name="gun"/>
    </unitList>
    <relationshipTypes>
    <relationshipType name="Truce"/>
    </relationshipTypes>
    <territoryEffectList>
    <territoryEffect name="Rock"/>
    </territoryEffectList>
  </production>: |-
    <repairRule name="mend">
    <cost resource="PUs" quantity="1"/>
    <result resourceOrUnit="works" quantity="1"/>
    </repairRule>
    <repairFrontier name="yard">
    <repairRules name="mend"/>
    </repairFrontier>
    <playerRepair player="Red" frontier="yard"/>
    </production>
    <technology>
    <technologies>
    <techname name="Drill"/>
    <techname name="Range" tech="longRangeAir"/>
    </technologies>
    <playerTech player="Red">
    <category name="All">
    <tech name="Drill"/>
    </category>
    </playerTech>
    </technology>
  </attachmentList>: |-
    <attachment name="unitAttachment" attachTo="ship" javaClass="UnitAttachment" type="unitType">
    <option name="isSea" value="true"/>
    <option name="hitPoints" value="2"/>
    <option name="canBombard" value="true"/>
    <option name="carrierCapacity" value="2"/>
    <option name="fuelCost" value="Oil" count="1"/>
    <option name="repairsUnits" value="ship" count="1"/>
    <option name="whenCombatDamaged" value="unitsMayNotLandOnCarrier" count="1:1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="gun" javaClass="UnitAttachment" type="unitType">
    <option name="isAAforCombatOnly" value="true"/>
    <option name="attackAA" value="1"/>
    <option name="maxAAattacks" value="3"/>
    <option name="targetsAA" value="plane"/>
    <option name="isConstruction" value="true"/>
    <option name="constructionType" value="gun"/>
    <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
    <option name="maxConstructionsPerTypePerTerr" value="2"/>
    <option name="requiresUnits" value="works"/>
    <option name="movementLimit" value="owned" count="2"/>
    <option name="unitPlacementRestrictions" value="Port"/>
    </attachment>
    <attachment name="supportAttachmentGun" attachTo="gun" javaClass="UnitSupportAttachment" type="unitType">
    <option name="unitType" value="foot"/>
    <option name="faction" value="allied"/>
    <option name="side" value="offence:defence"/>
    <option name="dice" value="strength"/>
    <option name="bonus" value="1"/>
    <option name="number" value="1"/>
    <option name="players" value="Red:Blue"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Rock" javaClass="TerritoryEffectAttachment" type="territoryEffect">
    <option name="combatDefenseEffect" value="foot" count="1"/>
    <option name="movementCostModifier" value="foot" count="0.5"/>
    <option name="unitsNotAllowed" value="gun"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Truce" javaClass="RelationshipTypeAttachment" type="relationship">
    <option name="archeType" value="neutral"/>
    <option name="upkeepCost" value="2:flat"/>
    </attachment>
    <attachment name="techAbilityAttachment" attachTo="Drill" javaClass="TechAbilityAttachment" type="technology">
    <option name="attackBonus" value="foot" count="1"/>
    <option name="repairDiscount" value="50"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="@Sides@" foreach="$Sides$" javaClass="PlayerAttachment" type="player">
    <option name="retainCapitalNumber" value="1"/>
    <option name="placementLimit" value="allied:foot" count="5"/>
    </attachment>
    <attachment name="canalAttachmentGut" attachTo="Bay" javaClass="CanalAttachment" type="territory">
    <option name="canalName" value="Gut"/>
    <option name="landTerritories" value="Hill"/>
    </attachment>
    <attachment name="canalAttachmentGut" attachTo="Deep" javaClass="CanalAttachment" type="territory">
    <option name="canalName" value="Gut"/>
    <option name="landTerritories" value="Hill"/>
    </attachment>
    <attachment name="objectiveAttachmentHill" attachTo="Red" javaClass="RulesAttachment" type="player">
    <option name="objectiveValue" value="3"/>
    <option name="rounds" value="2-5"/>
    <option name="directPresenceTerritories" value="Hill:Port" count="1"/>
    <option name="unitPresence" value="foot" count="2"/>
    <option name="relationship" value="Red:Blue:anyWar"/>
    </attachment>
    <attachment name="politicalActionAttachmentTruce" attachTo="Red" javaClass="PoliticalActionAttachment" type="player">
    <option name="relationshipChange" value="Red:Blue:Truce"/>
    <option name="text" value="truce"/>
    <option name="chance" value="2:6"/>
    <option name="actionAccept" value="Blue"/>
    </attachment>
    <attachment name="triggerAttachmentLevy" attachTo="Red" javaClass="TriggerAttachment" type="player">
    <option name="conditions" value="conditionAttachmentPort:objectiveAttachmentHill"/>
    <option name="conditionType" value="OR"/>
    <option name="uses" value="1"/>
    <option name="placement" value="Hill:foot" count="2"/>
    <option name="removeUnits" value="Port:foot" count="1"/>
    <option name="changeOwnership" value="Port:Blue:Red:false"/>
    <option name="tech" value="Drill"/>
    <option name="productionRule" value="shop:-buyFoot"/>
    </attachment>
    <attachment name="userActionAttachmentLevy" attachTo="Red" javaClass="UserActionAttachment" type="player">
    <option name="text" value="levy"/>
    <option name="costResources" value="Oil" count="1"/>
    <option name="activateTrigger" value="triggerAttachmentLevy:1:true:true:false:false"/>
    </attachment>
    </attachmentList>
  </initialize>: |-
    <relationshipInitialize>
    <relationship type="Truce" player1="Red" player2="Blue" roundValue="1"/>
    </relationshipInitialize>
    </initialize>
