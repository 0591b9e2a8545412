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
<h2><font color="#22364f">How to win</font></h2>
<p style="margin-top: 0; margin-bottom: 8px">TripleA declares no winner in this game. Play until one side concedes.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
</table>
<h2><font color="#22364f">What differs from Two Shores</font></h2>
<ul>
<li>The set-up differs for East, in Eastmark.</li>
</ul>
<h3><font color="#22364f">National objectives</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Each adds to a power's income whenever it holds as that power collects.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>West</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Home</b>
<br>2 PUs if West controls Westmark.
</td></tr>
</table>
<h2><font color="#22364f">What TripleA does for you</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td bgcolor="#f4f5f7">1 rule
that the game applies as written.
</td></tr>
</table>
<h2><font color="#22364f">Turn order</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">1</td><td valign="top"><b>West</b></td><td valign="top">Sunset · capital Westmark</td><td valign="top">Starts with 3 PUs, earns 3
</td></tr>
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">2</td><td valign="top"><b>East</b></td><td valign="top">Sunrise · capital Eastmark</td><td valign="top">Starts with 4 PUs, earns 4
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>A turn:</b> move, battle, move, Collect Income.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Battles:</b> In each round of a battle every unit rolls a die of 6 sides, and hits on its attack or defence or less. Each side chooses its own losses, and these still fire in that round.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Capitals:</b> A power that has lost its capital loses its money, and neither collects nor buys until it is freed.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>At war at the start:</b> West against East</p>
<h2><font color="#22364f">Units and build limits</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#d9dfe8"><th align="left">Unit</th><th>Cost</th><th>Attack</th><th>Defence</th><th>Move</th><th align="left">Abilities and limits</th></tr>
<tr bgcolor="#f4f5f7"><td><b>Infantry</b></td><td align="center">-</td><td align="center">1</td><td align="center">2</td><td align="center">1</td><td></td></tr>
</table>
<ul>
<li>Nothing is bought in this game.</li>
</ul>
</td></tr>
</table>

]]></value>
    </property>
  </propertyList>
</game>
