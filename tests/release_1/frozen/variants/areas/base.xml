<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="Two Shores" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <map>
    <territory name="Westmark"/>
    <territory name="Eastmark"/>
    <territory name="Sound" water="true"/>
    <connection t1="Westmark" t2="Eastmark"/>
    <connection t1="Westmark" t2="Sound"/>
    <connection t1="Eastmark" t2="Sound"/>
  </map>
  <resourceList><resource name="PUs"/></resourceList>
  <playerList>
    <player name="West" optional="false"/>
    <player name="East" optional="false"/>
    <alliance player="West" alliance="Sunset"/>
    <alliance player="East" alliance="Sunrise"/>
  </playerList>
  <unitList><unit name="infantry"/></unitList>
  <gamePlay>
    <delegate name="init" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate"/>
    <sequence>
      <step name="gameInitDelegate" delegate="init" maxRunCount="1"/>
      <step name="westCombatMove" delegate="move" player="West"/>
      <step name="westBattle" delegate="battle" player="West"/>
      <step name="westNonCombatMove" delegate="move" player="West"/>
      <step name="westEndTurn" delegate="endTurn" player="West"/>
      <step name="eastCombatMove" delegate="move" player="East"/>
      <step name="eastBattle" delegate="battle" player="East"/>
      <step name="eastNonCombatMove" delegate="move" player="East"/>
      <step name="eastEndTurn" delegate="endTurn" player="East"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buyInfantry">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionFrontier name="production"><frontierRules name="buyInfantry"/></productionFrontier>
    <playerProduction player="West" frontier="production"/>
    <playerProduction player="East" frontier="production"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Westmark" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="capital" value="West"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Eastmark" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
      <option name="capital" value="East"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Westmark" owner="West"/>
      <territoryOwner territory="Eastmark" owner="East"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Westmark" quantity="2" owner="West"/>
      <unitPlacement unitType="infantry" territory="Eastmark" quantity="1" owner="East"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="West" resource="PUs" quantity="3"/>
      <resourceGiven player="East" resource="PUs" quantity="4"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="mapName" value="two_shores" editable="false"/>
  </propertyList>
</game>
