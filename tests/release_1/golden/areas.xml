<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Built by triplea-gen. Change the variant, not this file: the next build replaces it. -->
<game>
  <info name="Two Shores, Drawn" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <diceSides value="6"/>
  <map>
    <territory name="Westmark"/>
    <territory name="Eastmark"/>
    <territory name="Sound" water="true"/>
    <connection t1="Westmark" t2="Eastmark"/>
    <connection t1="Westmark" t2="Sound"/>
    <connection t1="Eastmark" t2="Sound"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="West" optional="false"/>
    <player name="East" optional="false"/>
    <alliance player="West" alliance="Sunset"/>
    <alliance player="East" alliance="Sunrise"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
  </unitList>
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
    <productionFrontier name="production">
      <frontierRules name="buyInfantry"/>
    </productionFrontier>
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
    <attachment name="objectiveAttachment_West_Home" attachTo="West" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="2"/>
      <option name="directOwnershipTerritories" value="Westmark" count="1"/>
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
      <unitPlacement unitType="infantry" territory="Eastmark" quantity="2" owner="East"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="West" resource="PUs" quantity="3"/>
      <resourceGiven player="East" resource="PUs" quantity="4"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="National Objectives" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="two_shores_drawn" editable="false">
      <string/>
    </property>
    <property name="notes">
      <value><![CDATA[<table width="100%" border="0" cellspacing="0" cellpadding="14" style="font-family: sans-serif">
<tr><td bgcolor="#22364f"><font color="#ffffff" size="6"><b>Two Shores, Drawn</b></font><br>
<font color="#c9d6e8">Version 1.0, built on Two Shores 1.0</font></td></tr>
<tr><td bgcolor="#ffffff" style="color: #1f2530">
<table border="0" cellspacing="0" cellpadding="3">
<tr><td valign="top" nowrap><b>Sunset</b></td><td>West</td></tr>
<tr><td valign="top" nowrap><b>Sunrise</b></td><td>East</td></tr>
<tr><td valign="top" nowrap><b>Turn order</b></td><td>West, East</td></tr>
</table>
<h2><font color="#22364f">What TripleA does for you</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td bgcolor="#f4f5f7">1 rule
that the game applies as written.
</td></tr>
</table>
<h2><font color="#22364f">National objectives</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>West</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Home</b>
<font color="#566070">(2 PUs)</font>
<br>2 PUs if West controls Westmark.
</td></tr>
</table>
</td></tr>
</table>

]]></value>
    </property>
  </propertyList>
</game>
