<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Built by triplea-gen. Change the variant, not this file: the next build replaces it. -->
<game>
  <info name="Hex Duel" version="1.0.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <diceSides value="6"/>
  <map>
    <territory name="Bay" water="true"/>
    <territory name="Keep 1-1"/>
    <territory name="2-1"/>
    <territory name="1-0"/>
    <territory name="Camp"/>
    <connection t1="Bay" t2="Keep 1-1"/>
    <connection t1="Keep 1-1" t2="1-0"/>
    <connection t1="Keep 1-1" t2="2-1"/>
    <connection t1="Keep 1-1" t2="Camp"/>
    <connection t1="2-1" t2="Camp"/>
    <connection t1="1-0" t2="Camp"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="North" optional="false"/>
    <player name="South" optional="false"/>
    <alliance player="North" alliance="North"/>
    <alliance player="South" alliance="South"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="factory"/>
  </unitList>
  <gamePlay>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate" display="Setting Up"/>
    <delegate name="tech" javaClass="games.strategy.triplea.delegate.TechnologyDelegate" display="Research Technology"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate" display="Purchase Units"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate" display="Combat Move"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate" display="Combat"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate" display="Place Units"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate" display="Turn Complete"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate" display="Round Complete"/>
    <sequence>
      <step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"/>
      <step name="northPurchase" delegate="purchase" player="North"/>
      <step name="northCombatMove" delegate="move" player="North"/>
      <step name="northBattle" delegate="battle" player="North"/>
      <step name="northNonCombatMove" delegate="move" player="North" display="Non Combat Move"/>
      <step name="northPlace" delegate="place" player="North"/>
      <step name="northEndTurn" delegate="endTurn" player="North"/>
      <step name="southPurchase" delegate="purchase" player="South"/>
      <step name="southCombatMove" delegate="move" player="South"/>
      <step name="southBattle" delegate="battle" player="South"/>
      <step name="southNonCombatMove" delegate="move" player="South" display="Non Combat Move"/>
      <step name="southPlace" delegate="place" player="South"/>
      <step name="southEndTurn" delegate="endTurn" player="South"/>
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
    <playerProduction player="North" frontier="production"/>
    <playerProduction player="South" frontier="production"/>
  </production>
  <attachmentList>
    <attachment name="techAttachment" attachTo="North" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="South" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Keep 1-1" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="capital" value="North"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="2-1" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="1-0" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Camp" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
      <option name="capital" value="South"/>
    </attachment>
    <attachment name="objectiveAttachment_North_Pass" attachTo="North" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="2"/>
      <option name="directOwnershipTerritories" value="2-1" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Camp_e7cc74ec6f" attachTo="North" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Camp" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_victory_North_Conquest" attachTo="North" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Camp_e7cc74ec6f"/>
      <option name="victory" value="hex_duel_victory_North_Conquest"/>
      <option name="when" value="before:endRoundStep"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Keep 1-1" owner="North"/>
      <territoryOwner territory="Camp" owner="South"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Keep 1-1" quantity="2" owner="North"/>
      <unitPlacement unitType="factory" territory="Keep 1-1" quantity="1" owner="North"/>
      <unitPlacement unitType="infantry" territory="Camp" quantity="2" owner="South"/>
      <unitPlacement unitType="factory" territory="Camp" quantity="1" owner="South"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="North" resource="PUs" quantity="6"/>
      <resourceGiven player="South" resource="PUs" quantity="6"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="National Objectives" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="hex_duel" editable="false">
      <string/>
    </property>
    <property name="notes">
      <value><![CDATA[<table width="100%" border="0" cellspacing="0" cellpadding="14" style="font-family: sans-serif">
<tr><td bgcolor="#22364f"><font color="#ffffff" size="6"><b>Hex Duel</b></font><br>
<font color="#c9d6e8">Version 1.0.0</font></td></tr>
<tr><td bgcolor="#ffffff" style="color: #1f2530">
<h2><font color="#22364f">How to win</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>North</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Conquest</b>
<br>At the end of a round, North controls Camp.
</td></tr>
</table>
<h2><font color="#22364f">Rules</font></h2>
<h3><font color="#22364f">National objectives</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Each adds to a power's income whenever it holds as that power collects.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>North</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Pass</b>
<br>2 PUs if North controls 2-1.
</td></tr>
</table>
<h2><font color="#22364f">What TripleA does for you</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td bgcolor="#f4f5f7">2 rules
that the game applies as written.
</td></tr>
</table>
<h2><font color="#22364f">Turn order</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">1</td><td valign="top"><b>North</b></td><td valign="top">capital Keep 1-1</td><td valign="top">Starts with 6 PUs, earns 3
</td></tr>
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">2</td><td valign="top"><b>South</b></td><td valign="top">capital Camp</td><td valign="top">Starts with 6 PUs, earns 2
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>A turn:</b> Purchase Units, Combat Move, Combat, Non Combat Move, Place Units, Collect Income.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Battles:</b> In each round of a battle every unit rolls a die of 6 sides, and hits on its attack or defence or less. Each side chooses its own losses, and these still fire in that round.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Capitals:</b> A power that has lost its capital loses its money, and neither collects nor buys until it is freed.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>At war at the start:</b> North against South</p>
<h2><font color="#22364f">Units and build limits</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#d9dfe8"><th align="left">Unit</th><th>Cost</th><th>Attack</th><th>Defence</th><th>Move</th><th align="left">Abilities and limits</th></tr>
<tr bgcolor="#f4f5f7"><td><b>Infantry</b></td><td align="center">3</td><td align="center">1</td><td align="center">2</td><td align="center">1</td><td></td></tr>
<tr bgcolor="#f4f5f7"><td><b>Factory</b></td><td align="center">-</td><td align="center">0</td><td align="center">0</td><td align="center">0</td><td>Builds as many units a turn as its land is worth.</td></tr>
</table>
<ul>
<li>New units are placed at a factory that their buyer has held since its turn began, and ships beside one.</li>
</ul>
</td></tr>
</table>

]]></value>
    </property>
  </propertyList>
</game>
