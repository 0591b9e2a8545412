<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Built by triplea-gen. Change the variant, not this file: the next build replaces it. -->
<game>
  <info name="Raw Duel" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.8"/>
  <diceSides value="6"/>
  <map>
    <territory name="Hill"/>
    <territory name="Dale"/>
    <territory name="Moor"/>
    <territory name="Lake" water="true"/>
    <connection t1="Hill" t2="Moor"/>
    <connection t1="Dale" t2="Moor"/>
    <connection t1="Moor" t2="Lake"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
    <resource name="ore"/>
  </resourceList>
  <playerList>
    <player name="North" optional="false"/>
    <player name="South" optional="false"/>
    <alliance player="North" alliance="Highland"/>
    <alliance player="South" alliance="Lowland"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="scout"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="Feud"/>
  </relationshipTypes>
  <territoryEffectList>
    <territoryEffect name="heath"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="tally" javaClass="games.strategy.triplea.delegate.EndTurnDelegate" display="Tally"/>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate" display="Setting Up"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate" display="Purchase Units"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate" display="Combat Move"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate" display="Combat"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate" display="Place Units"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate" display="Round Complete"/>
    <sequence>
      <step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"/>
      <step name="northernPurchase" delegate="purchase" player="North"/>
      <step name="northernCombatMove" delegate="move" player="North"/>
      <step name="northernBattle" delegate="battle" player="North"/>
      <step name="northernNonCombatMove" delegate="move" player="North" display="Non Combat Move"/>
      <step name="northernPlace" delegate="place" player="North"/>
      <step name="northernEndTurn" delegate="tally" player="North"/>
      <step name="southPurchase" delegate="purchase" player="South"/>
      <step name="southCombatMove" delegate="move" player="South"/>
      <step name="southBattle" delegate="battle" player="South"/>
      <step name="southNonCombatMove" delegate="move" player="South" display="Non Combat Move"/>
      <step name="southPlace" delegate="place" player="South"/>
      <step name="southEndTurn" delegate="tally" player="South"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
    <offset round="2"/>
  </gamePlay>
  <production>
    <productionRule name="buyInfantry">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionFrontier name="all">
      <frontierRules name="buyInfantry"/>
    </productionFrontier>
    <playerProduction player="North" frontier="all"/>
    <playerProduction player="South" frontier="all"/>
  </production>
  <technology>
    <technologies>
      <techname name="Boots"/>
    </technologies>
  </technology>
  <attachmentList>
    <attachment name="conditionAttachment_dale" attachTo="North" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="1:Dale"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Hill" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="capital" value="North"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Dale" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
      <option name="capital" value="South"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Moor" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="triggerAttachment_win" attachTo="North" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_dale"/>
      <option name="victory" value="north_wins"/>
      <option name="when" value="after:northernPlace"/>
      <option name="uses" value="1"/>
    </attachment>
    <attachment name="politicalActionAttachment_insult" attachTo="North" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="relationshipChange" value="North:South:Feud"/>
      <option name="text" value="insult"/>
    </attachment>
    <attachment name="userActionAttachment_boast" attachTo="North" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_win:1:true:true:true:false"/>
      <option name="text" value="boast"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="scout" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="3"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Lake" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="heath" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="noBlitz" value="scout"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Feud" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="war"/>
    </attachment>
    <attachment name="techAbilityAttachment" attachTo="Boots" javaClass="games.strategy.triplea.attachments.TechAbilityAttachment" type="technology">
      <option name="movementBonus" value="1:infantry"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Hill" owner="South"/>
      <territoryOwner territory="Hill" owner="North"/>
      <territoryOwner territory="Dale" owner="South"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Hill" quantity="1" owner="North"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="North" resource="PUs" quantity="5"/>
      <resourceGiven player="South" resource="PUs" quantity="5"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship type="Feud" player1="North" player2="South" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="Total Victory" value="false" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Triggered Victory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="raw_duel" editable="false">
      <string/>
    </property>
    <property name="notes" value="&lt;p&gt;Written in the engine's own words.&lt;/p&gt;" editable="false">
      <string/>
    </property>
  </propertyList>
</game>
