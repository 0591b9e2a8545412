<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
<info name="Small" version="1.0"/>
<loader javaClass="games.strategy.triplea.TripleA"/>
<triplea minimumVersion="1.9"/>
<diceSides value="6"/>
<map>
<territory name="Redland"/>
<territory name="Midland"/>
<territory name="Blueland"/>
<territory name="North Sea" water="true"/>
<territory name="South Sea" water="true"/>
<connection t1="Redland" t2="Midland"/>
<connection t1="Midland" t2="Blueland"/>
<connection t1="Midland" t2="North Sea"/>
<connection t1="Midland" t2="South Sea"/>
<connection t1="North Sea" t2="South Sea"/>
</map>
<resourceList>
<resource name="PUs"/>
<resource name="Oil"/>
</resourceList>
<playerList>
<player name="Red" optional="false"/>
<player name="Blue" optional="false"/>
<alliance player="Red" alliance="West"/>
<alliance player="Blue" alliance="East"/>
</playerList>
<unitList>
<unit name="infantry"/>
<unit name="factory"/>
<unit name="transport"/>
</unitList>
<relationshipTypes>
<relationshipType name="War"/>
</relationshipTypes>
<territoryEffectList>
<territoryEffect name="forest"/>
</territoryEffectList>
<gamePlay>
<delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
<delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
<delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
<delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
<delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
<delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
<delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate"/>
<sequence>
<step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"/>
<step name="redPurchase" delegate="purchase" player="Red"/>
<step name="redCombatMove" delegate="move" player="Red"/>
<step name="redBattle" delegate="battle" player="Red"/>
<step name="redNonCombatMove" delegate="move" player="Red"/>
<step name="redPlace" delegate="place" player="Red"/>
<step name="redEndTurn" delegate="endTurn" player="Red"/>
<step name="bluePurchase" delegate="purchase" player="Blue"/>
<step name="blueCombatMove" delegate="move" player="Blue"/>
<step name="blueBattle" delegate="battle" player="Blue"/>
<step name="blueNonCombatMove" delegate="move" player="Blue"/>
<step name="bluePlace" delegate="place" player="Blue"/>
<step name="blueEndTurn" delegate="endTurn" player="Blue"/>
<step name="endRoundStep" delegate="endRound"/>
</sequence>
</gamePlay>
<production>
<productionRule name="buyInfantry">
<cost resource="PUs" quantity="3"/>
<result resourceOrUnit="infantry" quantity="1"/>
</productionRule>
<repairRule name="repairFactory">
<cost resource="PUs" quantity="1"/>
<result resourceOrUnit="factory" quantity="1"/>
</repairRule>
<repairFrontier name="repair">
<repairRules name="repairFactory"/>
</repairFrontier>
<productionFrontier name="production">
<frontierRules name="buyInfantry"/>
</productionFrontier>
<playerProduction player="Red" frontier="production"/>
<playerProduction player="Blue" frontier="production"/>
<playerRepair player="Red" frontier="repair"/>
</production>
<technology>
<technologies>
<techname name="drill"/>
<techname name="jets" tech="jetPower"/>
</technologies>
<playerTech player="Red">
<category name="Army">
<tech name="drill"/>
</category>
</playerTech>
</technology>
<attachmentList>
<attachment name="unitAttachment" attachTo="infantry" type="unitType"
    javaClass="games.strategy.triplea.attachments.UnitAttachment">
  <option name="movement" value="1"/>
  <option name="attack" value="1"/>
  <option name="defense" value="2"/>
  <option name="transportCost" value="2"/>
</attachment>
<attachment name="unitAttachment" attachTo="factory" type="unitType"
    javaClass="games.strategy.triplea.attachments.UnitAttachment">
  <option name="isFactory" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="transport" type="unitType"
    javaClass="games.strategy.triplea.attachments.UnitAttachment">
  <option name="isSea" value="true"/>
  <option name="movement" value="2"/>
  <option name="transportCapacity" value="4"/>
</attachment>
<attachment name="supportAttachmentRally" attachTo="infantry" type="unitType"
    javaClass="games.strategy.triplea.attachments.UnitSupportAttachment">
  <option name="unitType" value="infantry"/>
  <option name="faction" value="allied"/>
  <option name="side" value="offence"/>
  <option name="dice" value="strength"/>
  <option name="bonus" value="1"/>
  <option name="number" value="1"/>
  <option name="bonusType" value="rally"/>
  <option name="players" value="Red"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Redland" type="territory"
    javaClass="games.strategy.triplea.attachments.TerritoryAttachment">
  <option name="production" value="4"/>
  <option name="capital" value="Red"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Midland" type="territory"
    javaClass="games.strategy.triplea.attachments.TerritoryAttachment">
  <option name="production" value="1"/>
  <option name="territoryEffect" value="forest"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Blueland" type="territory"
    javaClass="games.strategy.triplea.attachments.TerritoryAttachment">
  <option name="production" value="4"/>
  <option name="capital" value="Blue"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="War" type="relationship"
    javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment">
  <option name="archeType" value="war"/>
</attachment>
<attachment name="territoryEffectAttachment" attachTo="forest" type="territoryEffect"
    javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment">
  <option name="combatDefenseEffect" value="infantry" count="1"/>
</attachment>
<attachment name="conditionAttachmentAlways" attachTo="Red" type="player"
    javaClass="games.strategy.triplea.attachments.RulesAttachment">
  <option name="switch" value="true"/>
</attachment>
<attachment name="triggerAttachmentAid" attachTo="Red" type="player"
    javaClass="games.strategy.triplea.attachments.TriggerAttachment">
  <option name="conditions" value="conditionAttachmentAlways"/>
  <option name="when" value="after:redEndTurn"/>
  <option name="resource" value="PUs"/>
  <option name="resourceCount" value="1"/>
</attachment>
</attachmentList>
<initialize>
<ownerInitialize>
<territoryOwner territory="Redland" owner="Red"/>
<territoryOwner territory="Midland" owner="Blue"/>
<territoryOwner territory="Blueland" owner="Blue"/>
</ownerInitialize>
<unitInitialize>
<unitPlacement unitType="infantry" territory="Redland" quantity="6" owner="Red"/>
<unitPlacement unitType="factory" territory="Redland" quantity="1" owner="Red"/>
<unitPlacement unitType="infantry" territory="Midland" quantity="1" owner="Blue"/>
<unitPlacement unitType="infantry" territory="Blueland" quantity="5" owner="Blue"/>
<unitPlacement unitType="factory" territory="Blueland" quantity="1" owner="Blue"/>
<heldUnits unitType="infantry" player="Red" quantity="1"/>
</unitInitialize>
<resourceInitialize>
<resourceGiven player="Red" resource="PUs" quantity="6"/>
<resourceGiven player="Blue" resource="PUs" quantity="6"/>
</resourceInitialize>
<relationshipInitialize>
<relationship type="War" player1="Red" player2="Blue" roundValue="1"/>
</relationshipInitialize>
</initialize>
<propertyList>
<property name="Use Triggers" value="true"><boolean/></property>
<property name="Low Luck" value="false" editable="true"><boolean/></property>
<property name="Red bid" value="0" editable="true"><number min="0" max="100"/></property>
<property name="mapName" value="small"/>
</propertyList>
</game>
