<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Built by triplea-gen. Change the variant, not this file: the next build replaces it. -->
<game>
  <info name="Ford War, United" version="1.10"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <diceSides value="6"/>
  <map>
    <territory name="Redhold"/>
    <territory name="Redfield"/>
    <territory name="Ford"/>
    <territory name="Bluefield"/>
    <territory name="Bluehold"/>
    <territory name="Greenhold"/>
    <territory name="Outpost"/>
    <territory name="Marsh"/>
    <territory name="Peak"/>
    <territory name="Mine"/>
    <territory name="North Sea" water="true"/>
    <territory name="Strait" water="true"/>
    <territory name="South Sea" water="true"/>
    <territory name="Fords"/>
    <territory name="Unrest"/>
    <territory name="Orders of Red"/>
    <territory name="Orders of Colony"/>
    <territory name="Orders of Green"/>
    <territory name="Orders of Blue"/>
    <connection t1="Redhold" t2="Redfield"/>
    <connection t1="Redhold" t2="Greenhold"/>
    <connection t1="Redhold" t2="Outpost"/>
    <connection t1="Redhold" t2="North Sea"/>
    <connection t1="Redfield" t2="Ford"/>
    <connection t1="Redfield" t2="Bluefield"/>
    <connection t1="Ford" t2="Bluefield"/>
    <connection t1="Ford" t2="Peak"/>
    <connection t1="Ford" t2="Fords"/>
    <connection t1="Bluefield" t2="Bluehold"/>
    <connection t1="Bluefield" t2="Mine"/>
    <connection t1="Bluefield" t2="South Sea"/>
    <connection t1="Bluehold" t2="Mine"/>
    <connection t1="Bluehold" t2="South Sea"/>
    <connection t1="Greenhold" t2="Marsh"/>
    <connection t1="North Sea" t2="Strait"/>
    <connection t1="Strait" t2="South Sea"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
    <resource name="fuel" isDisplayedFor="Red:Green"/>
    <resource name="allowance"/>
    <resource name="zeal"/>
    <resource name="techTokens"/>
    <resource name="Victory points" isDisplayedFor="Blue:Red"/>
  </resourceList>
  <playerList>
    <player name="Red" optional="false"/>
    <player name="Colony" optional="false"/>
    <player name="Green" optional="false" canBeDisabled="true" defaultType="AI"/>
    <player name="Blue" optional="false"/>
    <player name="Reds" optional="true" defaultType="AI" isHidden="true"/>
    <alliance player="Red" alliance="West"/>
    <alliance player="Colony" alliance="West"/>
    <alliance player="Green" alliance="West"/>
    <alliance player="Blue" alliance="East"/>
    <alliance player="Reds" alliance="Reds"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="gun"/>
    <unit name="tank"/>
    <unit name="guard"/>
    <unit name="militia"/>
    <unit name="fighter"/>
    <unit name="bomber"/>
    <unit name="transport"/>
    <unit name="submarine"/>
    <unit name="cruiser"/>
    <unit name="battleship"/>
    <unit name="factory"/>
    <unit name="airfield"/>
    <unit name="banner"/>
    <unit name="tanks"/>
    <unit name="track_marker"/>
    <unit name="battleship_due_in_1"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Allied"/>
    <relationshipType name="Peace"/>
    <relationshipType name="Wars"/>
  </relationshipTypes>
  <territoryEffectList>
    <territoryEffect name="swamp"/>
    <territoryEffect name="frontier"/>
    <territoryEffect name="swamps"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate" display="Setting Up"/>
    <delegate name="bid" javaClass="games.strategy.triplea.delegate.BidPurchaseDelegate" display="Bid Purchase"/>
    <delegate name="placeBid" javaClass="games.strategy.triplea.delegate.BidPlaceDelegate" display="Deploy Units"/>
    <delegate name="tech" javaClass="games.strategy.triplea.delegate.TechnologyDelegate" display="Research Technology"/>
    <delegate name="tech_activation" javaClass="games.strategy.triplea.delegate.TechActivationDelegate" display="Activate Technology"/>
    <delegate name="userActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate" display="Purchase Units"/>
    <delegate name="politics" javaClass="games.strategy.triplea.delegate.PoliticsDelegate" display="Politics"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate" display="Combat Move"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate" display="Combat"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate" display="Place Units"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate" display="Turn Complete"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate" display="Round Complete"/>
    <sequence>
      <step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"/>
      <step name="redBid" delegate="bid" player="Red" maxRunCount="1"/>
      <step name="redBidPlace" delegate="placeBid" player="Red" maxRunCount="1"/>
      <step name="blueBidPlace" delegate="placeBid" player="Blue" maxRunCount="1"/>
      <step name="redTech" delegate="tech" player="Red"/>
      <step name="redPolitics" delegate="politics" player="Red"/>
      <step name="redPurchase" delegate="purchase" player="Red"/>
      <step name="colonyTechActivation" delegate="tech_activation" player="Colony"/>
      <step name="colonyPurchase" delegate="purchase" player="Colony"/>
      <step name="redCombatMove" delegate="move" player="Red">
        <stepProperty name="combinedTurns" value="Red:Colony"/>
      </step>
      <step name="redBattle" delegate="battle" player="Red"/>
      <step name="redNonCombatMove" delegate="move" player="Red" display="Non Combat Move">
        <stepProperty name="combinedTurns" value="Red:Colony"/>
      </step>
      <step name="redPlace" delegate="place" player="Red">
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
      </step>
      <step name="redTechActivation" delegate="tech_activation" player="Red"/>
      <step name="redEndTurn" delegate="endTurn" player="Red">
        <stepProperty name="skipPosting" value="true"/>
      </step>
      <step name="colonyPlace" delegate="place" player="Colony">
        <stepProperty name="combinedTurns" value="Red:Colony"/>
      </step>
      <step name="colonyEndTurn" delegate="endTurn" player="Colony">
        <stepProperty name="turnSummaryPlayers" value="Red:Colony"/>
      </step>
      <step name="greenPurchase" delegate="purchase" player="Green"/>
      <step name="greenCombatMove" delegate="move" player="Green" display="March">
        <stepProperty name="combatMove" value="true"/>
      </step>
      <step name="greenBattle" delegate="battle" player="Green"/>
      <step name="greenRedeployNonCombatMove" delegate="move" player="Green"/>
      <step name="greenPlace" delegate="place" player="Green"/>
      <step name="greenEndTurn" delegate="endTurn" player="Green"/>
      <step name="blueTech" delegate="tech" player="Blue"/>
      <step name="bluePolitics" delegate="politics" player="Blue"/>
      <step name="bluePurchase" delegate="purchase" player="Blue"/>
      <step name="blueCombatMove" delegate="move" player="Blue"/>
      <step name="blueBattle" delegate="battle" player="Blue"/>
      <step name="blueNonCombatMove" delegate="move" player="Blue" display="Non Combat Move"/>
      <step name="bluePlace" delegate="place" player="Blue"/>
      <step name="blueTechActivation" delegate="tech_activation" player="Blue"/>
      <step name="blueEndTurn" delegate="endTurn" player="Blue"/>
      <step name="blueCouncilUserActions" delegate="userActions" player="Blue" display="Council"/>
      <step name="blueNightMarchNonCombatMove" delegate="move" player="Blue" display="Night march"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buyInfantry">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionRule name="buyCannon">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="gun" quantity="1"/>
    </productionRule>
    <productionRule name="buyTank">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="tank" quantity="1"/>
    </productionRule>
    <productionRule name="buyGuard">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="guard" quantity="1"/>
    </productionRule>
    <productionRule name="buyMilitia">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="militia" quantity="1"/>
    </productionRule>
    <productionRule name="buyFighter">
      <cost resource="PUs" quantity="10"/>
      <result resourceOrUnit="fighter" quantity="1"/>
    </productionRule>
    <productionRule name="buyBomber">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="bomber" quantity="1"/>
    </productionRule>
    <productionRule name="buyTransport">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionRule name="buySubmarine">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="submarine" quantity="1"/>
    </productionRule>
    <productionRule name="buyCruiser">
      <cost resource="PUs" quantity="11"/>
      <result resourceOrUnit="cruiser" quantity="1"/>
    </productionRule>
    <productionRule name="buyBattleship">
      <cost resource="PUs" quantity="18"/>
      <result resourceOrUnit="battleship_due_in_1" quantity="1"/>
    </productionRule>
    <productionRule name="buyFactory">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="factory" quantity="1"/>
    </productionRule>
    <productionRule name="buyTanks">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="tanks" quantity="1"/>
    </productionRule>
    <productionRule name="Levy">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="infantry" quantity="2"/>
    </productionRule>
    <productionRule name="buyInfantry_Green">
      <cost resource="PUs" quantity="3"/>
      <cost resource="allowance" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionRule name="buyCannon_Green">
      <cost resource="PUs" quantity="4"/>
      <cost resource="allowance" quantity="4"/>
      <result resourceOrUnit="gun" quantity="1"/>
    </productionRule>
    <productionRule name="buyTank_Green">
      <cost resource="PUs" quantity="4"/>
      <cost resource="allowance" quantity="4"/>
      <result resourceOrUnit="tank" quantity="1"/>
    </productionRule>
    <productionRule name="buyFighter_Green">
      <cost resource="PUs" quantity="10"/>
      <cost resource="allowance" quantity="10"/>
      <result resourceOrUnit="fighter" quantity="1"/>
    </productionRule>
    <productionRule name="buyBomber_Green">
      <cost resource="PUs" quantity="12"/>
      <cost resource="allowance" quantity="12"/>
      <result resourceOrUnit="bomber" quantity="1"/>
    </productionRule>
    <productionRule name="buyTransport_Green">
      <cost resource="PUs" quantity="7"/>
      <cost resource="allowance" quantity="7"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionRule name="buySubmarine_Green">
      <cost resource="PUs" quantity="6"/>
      <cost resource="allowance" quantity="6"/>
      <result resourceOrUnit="submarine" quantity="1"/>
    </productionRule>
    <productionRule name="buyCruiser_Green">
      <cost resource="PUs" quantity="11"/>
      <cost resource="allowance" quantity="11"/>
      <result resourceOrUnit="cruiser" quantity="1"/>
    </productionRule>
    <productionRule name="buyFactory_Green">
      <cost resource="PUs" quantity="15"/>
      <cost resource="allowance" quantity="15"/>
      <result resourceOrUnit="factory" quantity="1"/>
    </productionRule>
    <productionRule name="Levy_Green">
      <cost resource="PUs" quantity="5"/>
      <cost resource="allowance" quantity="5"/>
      <result resourceOrUnit="infantry" quantity="2"/>
    </productionRule>
    <productionRule name="buyBattleship_Green">
      <cost resource="PUs" quantity="18"/>
      <cost resource="allowance" quantity="18"/>
      <result resourceOrUnit="battleship_due_in_1" quantity="1"/>
    </productionRule>
    <productionRule name="buyTanks_Green">
      <cost resource="PUs" quantity="8"/>
      <cost resource="allowance" quantity="8"/>
      <result resourceOrUnit="tanks" quantity="1"/>
    </productionRule>
    <repairRule name="Runway">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="airfield" quantity="1"/>
    </repairRule>
    <repairRule name="repairFactory">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="factory" quantity="1"/>
    </repairRule>
    <repairRule name="Runway_Green">
      <cost resource="PUs" quantity="2"/>
      <cost resource="allowance" quantity="2"/>
      <result resourceOrUnit="airfield" quantity="1"/>
    </repairRule>
    <repairRule name="repairFactory_Green">
      <cost resource="PUs" quantity="1"/>
      <cost resource="allowance" quantity="1"/>
      <result resourceOrUnit="factory" quantity="1"/>
    </repairRule>
    <repairFrontier name="yards">
      <repairRules name="Runway"/>
      <repairRules name="repairFactory"/>
    </repairFrontier>
    <repairFrontier name="yards_Green">
      <repairRules name="Runway_Green"/>
      <repairRules name="repairFactory_Green"/>
    </repairFrontier>
    <productionFrontier name="usual">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyCannon"/>
      <frontierRules name="buyTank"/>
      <frontierRules name="buyFighter"/>
      <frontierRules name="buyBomber"/>
      <frontierRules name="buyTransport"/>
      <frontierRules name="buySubmarine"/>
      <frontierRules name="buyCruiser"/>
      <frontierRules name="buyFactory"/>
      <frontierRules name="Levy"/>
      <frontierRules name="buyBattleship"/>
      <frontierRules name="buyTanks"/>
    </productionFrontier>
    <productionFrontier name="siege">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyBattleship"/>
      <frontierRules name="buyTanks"/>
    </productionFrontier>
    <productionFrontier name="usual_Blue">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyCannon"/>
      <frontierRules name="buyTank"/>
      <frontierRules name="buyFighter"/>
      <frontierRules name="buyBomber"/>
      <frontierRules name="buyTransport"/>
      <frontierRules name="buySubmarine"/>
      <frontierRules name="buyCruiser"/>
      <frontierRules name="buyFactory"/>
      <frontierRules name="Levy"/>
      <frontierRules name="buyGuard"/>
      <frontierRules name="buyBattleship"/>
      <frontierRules name="buyTanks"/>
    </productionFrontier>
    <productionFrontier name="usual_Green">
      <frontierRules name="buyInfantry_Green"/>
      <frontierRules name="buyCannon_Green"/>
      <frontierRules name="buyTank_Green"/>
      <frontierRules name="buyFighter_Green"/>
      <frontierRules name="buyBomber_Green"/>
      <frontierRules name="buyTransport_Green"/>
      <frontierRules name="buySubmarine_Green"/>
      <frontierRules name="buyCruiser_Green"/>
      <frontierRules name="buyFactory_Green"/>
      <frontierRules name="Levy_Green"/>
      <frontierRules name="buyBattleship_Green"/>
      <frontierRules name="buyTanks_Green"/>
    </productionFrontier>
    <playerProduction player="Red" frontier="usual"/>
    <playerProduction player="Colony" frontier="usual"/>
    <playerProduction player="Green" frontier="usual_Green"/>
    <playerProduction player="Blue" frontier="usual_Blue"/>
    <playerRepair player="Red" frontier="yards"/>
    <playerRepair player="Colony" frontier="yards"/>
    <playerRepair player="Green" frontier="yards_Green"/>
    <playerRepair player="Blue" frontier="yards"/>
  </production>
  <technology>
    <technologies>
      <techname name="Rifling"/>
      <techname name="paratroopers"/>
      <techname name="Jets" tech="jetPower"/>
      <techname name="Riflings"/>
    </technologies>
    <playerTech player="Red">
      <category name="Arms">
        <tech name="Rifling"/>
      </category>
      <category name="Air">
        <tech name="paratroopers"/>
        <tech name="Jets"/>
      </category>
    </playerTech>
  </technology>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Red" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Green" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Blue" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="suicideAttackResources" value="2:zeal"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Reds" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <option name="techCost" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="1"/>
      <option name="isAirTransportable" value="true"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="gun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="tank" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="guard" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="3"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="militia" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="0"/>
      <option name="defense" value="1"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="attack" value="3"/>
      <option name="defense" value="4"/>
      <option name="isAir" value="true"/>
      <option name="canScramble" value="true"/>
      <option name="maxScrambleDistance" value="1"/>
      <option name="canIntercept" value="true"/>
      <option name="airDefense" value="1"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="6"/>
      <option name="attack" value="4"/>
      <option name="defense" value="1"/>
      <option name="isAir" value="true"/>
      <option name="isStrategicBomber" value="true"/>
      <option name="isAirTransport" value="true"/>
      <option name="transportCapacity" value="1"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="isSea" value="true"/>
      <option name="transportCapacity" value="2"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="submarine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="2"/>
      <option name="defense" value="1"/>
      <option name="isSea" value="true"/>
      <option name="isSub" value="true"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="cruiser" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="isSea" value="true"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="4"/>
      <option name="defense" value="3"/>
      <option name="hitPoints" value="2"/>
      <option name="isSea" value="true"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="maxDamage" value="10"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAirBase" value="true"/>
      <option name="maxScrambleCount" value="2"/>
      <option name="canBeDamaged" value="true"/>
      <option name="maxDamage" value="4"/>
      <option name="givesMovement" value="fighter" count="1"/>
      <option name="givesMovement" value="bomber" count="1"/>
      <option name="unitPlacementRestrictions" value="Marsh:Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
      <option name="canBeGivenByTerritoryTo" value="Red:Green"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="banner" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="tanks" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="4"/>
      <option name="defense" value="3"/>
      <option name="canBeGivenByTerritoryTo" value="Red"/>
      <option name="unitPlacementRestrictions" value="Unrest:Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="supportAttachment_Barrage_gun" attachTo="gun" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="barrage"/>
      <option name="players" value="Red"/>
    </attachment>
    <attachment name="supportAttachment_Drill_tank" attachTo="tank" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="militia"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence:defence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="3"/>
      <option name="number" value="1"/>
      <option name="bonusType" value="Drill"/>
      <option name="impArtTech" value="false"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="war"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Allied" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="allied"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Peace" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="neutral"/>
      <option name="rocketsCanFlyOver" value="false"/>
    </attachment>
    <attachment name="relationshipTypeAttachment" attachTo="Wars" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
      <option name="archeType" value="war"/>
    </attachment>
    <attachment name="techAbilityAttachment" attachTo="Rifling" javaClass="games.strategy.triplea.attachments.TechAbilityAttachment" type="technology">
      <option name="attackBonus" value="1:gun"/>
    </attachment>
    <attachment name="techAbilityAttachment" attachTo="Riflings" javaClass="games.strategy.triplea.attachments.TechAbilityAttachment" type="technology">
      <option name="defenseBonus" value="1:gun"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Redhold" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="10"/>
      <option name="victoryCity" value="1"/>
      <option name="capital" value="Red"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Redfield" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Ford" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="territoryEffect" value="frontier"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Bluefield" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
      <option name="changeUnitOwners" value="Red"/>
      <option name="whenCapturedByGoesTo" value="Red:Colony"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Bluehold" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="victoryCity" value="1"/>
      <option name="capital" value="Blue"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Greenhold" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="5"/>
      <option name="capital" value="Green"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Outpost" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="capital" value="Colony"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Marsh" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
      <option name="territoryEffect" value="swamp"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Peak" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Mine" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="4"/>
      <option name="originalOwner" value="Red"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="North Sea" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="blockadeZone" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="South Sea" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="kamikazeZone" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Fords" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="canalAttachmentNarrows" attachTo="North Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Narrows"/>
      <option name="landTerritories" value="Ford"/>
      <option name="excludedUnits" value="fighter:bomber:submarine"/>
    </attachment>
    <attachment name="canalAttachmentNarrows" attachTo="Strait" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Narrows"/>
      <option name="landTerritories" value="Ford"/>
      <option name="excludedUnits" value="fighter:bomber:submarine"/>
    </attachment>
    <attachment name="canalAttachmentLocks" attachTo="Strait" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Locks"/>
      <option name="landTerritories" value="Redhold"/>
      <option name="excludedUnits" value="fighter:bomber"/>
    </attachment>
    <attachment name="canalAttachmentLocks" attachTo="South Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="Locks"/>
      <option name="landTerritories" value="Redhold"/>
      <option name="excludedUnits" value="fighter:bomber"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="swamp" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="1:infantry"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="frontier" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="infantry" count="0"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="swamps" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="infantry" count="0"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Colony" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="giveUnitControl" value="Red"/>
    </attachment>
    <attachment name="playerAttachment" attachTo="Red" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
      <option name="shareTechnology" value="Colony"/>
      <option name="helpPayTechCost" value="Colony"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="track_marker" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Unrest" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Orders of Red" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Orders of Colony" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Orders of Green" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Orders of Blue" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="0"/>
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship_due_in_1" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="battleship_due_in_1"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="63"/>
      <option name="maxConstructionsPerTypePerTerr" value="63"/>
      <option name="unitPlacementOnlyAllowedIn" value="Orders of Red:Orders of Colony:Orders of Green:Orders of Blue"/>
    </attachment>
    <attachment name="conditionAttachment_in_the_field" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluefield" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_bounty" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_in_the_field"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="7"/>
    </attachment>
    <attachment name="conditionAttachment_flag_Alarm" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_flag_Calm" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_point_East_Crossing" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Ford" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_point_East_Plunder_Greenhold" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Greenhold" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_point_East_Plunder_Outpost" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Outpost" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Miners" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Climbers_Peak" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_c1849142c7" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_b4735d2cc0" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_b2b7ed7718" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="32"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__1__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_b2b7ed7718"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="32"/>
      <option name="purchase" value="battleship" count="32"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_64ac92c000" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__1__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_64ac92c000"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="16"/>
      <option name="purchase" value="battleship" count="16"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_b4735d2cc0"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__1__2:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_a9e9274836" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_a9e9274836"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="8"/>
      <option name="purchase" value="battleship" count="8"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_1b763f6bf8" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="4"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_1b763f6bf8"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="4"/>
      <option name="purchase" value="battleship" count="4"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_106a854519" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_106a854519"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="2"/>
      <option name="purchase" value="battleship" count="2"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Red_7e425ed9fb" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Red" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1__5" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_7e425ed9fb"/>
      <option name="removeUnits" value="Orders of Red:battleship_due_in_1" count="1"/>
      <option name="purchase" value="battleship" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_c1849142c7"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__4:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1__5:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Red" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Red_c1849142c7"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Red__1:1:false:false:true:true"/>
      <option name="when" value="before:redPlace"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_7ceaa06382" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_48b740edd5" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_9e731bdd70" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="32"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__1__1" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_9e731bdd70"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="32"/>
      <option name="purchase" value="battleship" count="32"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_06455e5a94" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__1__2" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_06455e5a94"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="16"/>
      <option name="purchase" value="battleship" count="16"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__1" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_48b740edd5"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__1__2:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_c3bc5ee352" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__2" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_c3bc5ee352"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="8"/>
      <option name="purchase" value="battleship" count="8"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_51e2a829fc" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="4"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__3" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_51e2a829fc"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="4"/>
      <option name="purchase" value="battleship" count="4"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_e1b87212ce" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__4" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_e1b87212ce"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="2"/>
      <option name="purchase" value="battleship" count="2"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Colony_2892b557f7" attachTo="Colony" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Colony" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1__5" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_2892b557f7"/>
      <option name="removeUnits" value="Orders of Colony:battleship_due_in_1" count="1"/>
      <option name="purchase" value="battleship" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony__1" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_7ceaa06382"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__4:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1__5:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Colony" attachTo="Colony" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Colony_7ceaa06382"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Colony__1:1:false:false:true:true"/>
      <option name="when" value="before:colonyPlace"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_294ea5937f" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_d4e659da41" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_c39d125d41" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="32"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__1__1" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_c39d125d41"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="32"/>
      <option name="purchase" value="battleship" count="32"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_590f650e93" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__1__2" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_590f650e93"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="16"/>
      <option name="purchase" value="battleship" count="16"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__1" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_d4e659da41"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__1__2:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_1b476b42d0" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__2" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_1b476b42d0"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="8"/>
      <option name="purchase" value="battleship" count="8"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_a2ea952793" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="4"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__3" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_a2ea952793"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="4"/>
      <option name="purchase" value="battleship" count="4"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_608948239d" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__4" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_608948239d"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="2"/>
      <option name="purchase" value="battleship" count="2"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Green_55f06b460e" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Green" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1__5" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_55f06b460e"/>
      <option name="removeUnits" value="Orders of Green:battleship_due_in_1" count="1"/>
      <option name="purchase" value="battleship" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green__1" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_294ea5937f"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__4:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1__5:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Green" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Green_294ea5937f"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Green__1:1:false:false:true:true"/>
      <option name="when" value="before:greenPlace"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_a79fdda3d3" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_bb2df99c2c" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_b3bc319f8a" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="32"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__1__1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_b3bc319f8a"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="32"/>
      <option name="purchase" value="battleship" count="32"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_437281f1da" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="16"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__1__2" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_437281f1da"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="16"/>
      <option name="purchase" value="battleship" count="16"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_bb2df99c2c"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__1__2:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_4a89185775" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__2" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_4a89185775"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="8"/>
      <option name="purchase" value="battleship" count="8"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_03ed2faf91" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="4"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__3" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_03ed2faf91"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="4"/>
      <option name="purchase" value="battleship" count="4"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_234da76444" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__4" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_234da76444"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="2"/>
      <option name="purchase" value="battleship" count="2"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Orders_of_Blue_036b8f1408" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Orders of Blue" count="1"/>
      <option name="unitPresence" value="battleship_due_in_1" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1__5" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_036b8f1408"/>
      <option name="removeUnits" value="Orders of Blue:battleship_due_in_1" count="1"/>
      <option name="purchase" value="battleship" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue__1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_a79fdda3d3"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__4:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1__5:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_arrivals_Blue" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Orders_of_Blue_a79fdda3d3"/>
      <option name="activateTrigger" value="triggerAttachment_arrivals_Blue__1:1:false:false:true:true"/>
      <option name="when" value="before:bluePlace"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_972b2a19fe" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="conditionAttachment_always_a94872fdd3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Miners__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="ford_war_united_token_West_Miners"/>
      <option name="players" value="Red:Colony:Green:Blue:Reds"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Miners_b68d7df318_on" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_token_West_Miners_b68d7df318"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Miners" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners_b68d7df318_on:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_AllOf_972b2a19fe"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_token_West_Miners"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners__1:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_61feb97299" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Climbers_Peak"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Peak" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Climbers_Peak__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="ford_war_united_token_West_Climbers_Peak"/>
      <option name="players" value="Red:Colony:Green:Blue:Reds"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Climbers_Peak_7e12694a3d_on" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_token_West_Climbers_Peak_7e12694a3d"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Climbers_Peak" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak_7e12694a3d_on:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_AllOf_61feb97299"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_token_West_Climbers_Peak"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak__1:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_running_score_Blue__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Ford" count="each"/>
      <option name="players" value="Blue"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Blue__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_running_score_Blue__1"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="2"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_running_score_Blue__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Greenhold:Outpost:Mine" count="each"/>
      <option name="players" value="Blue"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Blue__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_running_score_Blue__2"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="1"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Blue" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="-5"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue__2:1:false:false:true:true"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Miners_b68d7df318" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Red__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners_b68d7df318"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Climbers_Peak_7e12694a3d" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Red__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Climbers_Peak_7e12694a3d"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_running_score_Red__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="each"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Red__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_running_score_Red__3"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_running_score_Red" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="Victory points"/>
      <option name="resourceCount" value="-3"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red__3:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Bluehold_aa8f66afa0" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluehold" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="triggerAttachment_victory_West_Conquest_Bluehold" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Bluehold_aa8f66afa0"/>
      <option name="victory" value="ford_war_united_victory_West_Conquest_Bluehold"/>
      <option name="players" value="Red:Colony:Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Redhold_bdb65d7742" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Redhold" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Coup" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Redhold_bdb65d7742"/>
      <option name="victory" value="ford_war_united_victory_East_Coup"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Mine_906abc2075" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_f240eabd78" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners_b68d7df318:conditionAttachment_token_West_Climbers_Peak_7e12694a3d:conditionAttachment_Controls_Mine_906abc2075"/>
      <option name="conditionType" value="2-3"/>
      <option name="rounds" value="3"/>
    </attachment>
    <attachment name="triggerAttachment_victory_West_Score" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_f240eabd78"/>
      <option name="victory" value="ford_war_united_victory_West_Score"/>
      <option name="players" value="Red:Colony:Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Sum_cadf86d120" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners_b68d7df318:conditionAttachment_token_West_Climbers_Peak_7e12694a3d:conditionAttachment_Controls_Mine_906abc2075"/>
      <option name="conditionType" value="2-3"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_f29b9d8dab" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sum_cadf86d120"/>
      <option name="conditionType" value="0"/>
      <option name="rounds" value="3"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Time" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_f29b9d8dab"/>
      <option name="victory" value="ford_war_united_victory_East_Time"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_gameInitDelegate" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="when" value="after:gameInitDelegate"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_redTech" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="when" value="before:redTech"/>
      <option name="when" value="after:redCombatMove"/>
      <option name="when" value="after:redBattle"/>
      <option name="when" value="after:redNonCombatMove"/>
      <option name="when" value="before:greenPurchase"/>
      <option name="when" value="after:greenCombatMove"/>
      <option name="when" value="after:greenBattle"/>
      <option name="when" value="after:greenRedeployNonCombatMove"/>
      <option name="when" value="before:blueTech"/>
      <option name="when" value="after:blueCombatMove"/>
      <option name="when" value="after:blueBattle"/>
      <option name="when" value="after:blueNonCombatMove"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_colonyEndTurn" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="when" value="after:colonyEndTurn"/>
      <option name="when" value="after:greenEndTurn"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_blueNightMarchNonCombatMove" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Coup:1:false:false:true:true"/>
      <option name="when" value="after:blueNightMarchNonCombatMove"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_endRoundStep" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_West_Conquest_Bluehold:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_West_Score:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Time:1:false:false:true:true"/>
      <option name="when" value="before:endRoundStep"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Redhold" owner="Red"/>
      <territoryOwner territory="Redfield" owner="Red"/>
      <territoryOwner territory="Ford" owner="Red"/>
      <territoryOwner territory="Bluefield" owner="Blue"/>
      <territoryOwner territory="Bluehold" owner="Blue"/>
      <territoryOwner territory="Greenhold" owner="Green"/>
      <territoryOwner territory="Outpost" owner="Colony"/>
      <territoryOwner territory="Marsh" owner="Blue"/>
      <territoryOwner territory="Mine" owner="Blue"/>
      <territoryOwner territory="South Sea" owner="Blue"/>
      <territoryOwner territory="Unrest" owner="Red"/>
      <territoryOwner territory="Orders of Red" owner="Red"/>
      <territoryOwner territory="Orders of Colony" owner="Colony"/>
      <territoryOwner territory="Orders of Green" owner="Green"/>
      <territoryOwner territory="Orders of Blue" owner="Blue"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="Redhold" quantity="3" owner="Red"/>
      <unitPlacement unitType="tank" territory="Redhold" quantity="1" owner="Red"/>
      <unitPlacement unitType="bomber" territory="Redhold" quantity="1" owner="Red"/>
      <unitPlacement unitType="factory" territory="Redhold" quantity="1" owner="Red"/>
      <unitPlacement unitType="infantry" territory="Redhold" quantity="1" owner="Red"/>
      <unitPlacement unitType="gun" territory="Redfield" quantity="1" owner="Red"/>
      <unitPlacement unitType="infantry" territory="Outpost" quantity="1" owner="Colony"/>
      <unitPlacement unitType="infantry" territory="Bluehold" quantity="2" owner="Blue"/>
      <unitPlacement unitType="factory" territory="Bluehold" quantity="1" owner="Blue"/>
      <unitPlacement unitType="airfield" territory="Bluehold" quantity="1" owner="Blue"/>
      <unitPlacement unitType="infantry" territory="Bluefield" quantity="1" owner="Blue"/>
      <unitPlacement unitType="infantry" territory="Marsh" quantity="1" owner="Blue"/>
      <unitPlacement unitType="infantry" territory="Greenhold" quantity="2" owner="Green"/>
      <unitPlacement unitType="factory" territory="Greenhold" quantity="1" owner="Green" unitDamage="2"/>
      <unitPlacement unitType="track_marker" territory="Unrest" quantity="2" owner="Red"/>
      <heldUnits unitType="infantry" player="Blue" quantity="2"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Red" resource="PUs" quantity="20"/>
      <resourceGiven player="Red" resource="fuel" quantity="2"/>
      <resourceGiven player="Colony" resource="PUs" quantity="4"/>
      <resourceGiven player="Green" resource="PUs" quantity="9"/>
      <resourceGiven player="Green" resource="allowance" quantity="4"/>
      <resourceGiven player="Blue" resource="PUs" quantity="15"/>
      <resourceGiven player="Blue" resource="zeal" quantity="2"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship type="Allied" player1="Red" player2="Colony" roundValue="1"/>
      <relationship type="Allied" player1="Red" player2="Green" roundValue="1"/>
      <relationship type="War" player1="Red" player2="Blue" roundValue="1"/>
      <relationship type="Peace" player1="Red" player2="Reds" roundValue="1"/>
      <relationship type="Allied" player1="Colony" player2="Green" roundValue="1"/>
      <relationship type="War" player1="Colony" player2="Blue" roundValue="1"/>
      <relationship type="Peace" player1="Colony" player2="Reds" roundValue="1"/>
      <relationship type="War" player1="Green" player2="Blue" roundValue="1"/>
      <relationship type="Peace" player1="Green" player2="Reds" roundValue="1"/>
      <relationship type="Peace" player1="Blue" player2="Reds" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="Red bid" value="0" editable="true">
      <number min="0" max="1000"/>
    </property>
    <property name="Blue bid" value="1" editable="false">
      <number min="0" max="1000"/>
    </property>
    <property name="Tech Development" value="true" editable="true">
      <boolean/>
    </property>
    <property name="Hard winters" value="false" editable="true">
      <boolean/>
    </property>
    <property name="neutralCharge" value="0" editable="true">
      <number min="0" max="9"/>
    </property>
    <property name="Damage From Bombing Done To Units Instead Of Territories" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Raids May Be Preceeded By Air Battles" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Scramble Rules In Effect" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Submersible Subs" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Kamikaze Suicide Attacks" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Move During Non Combat" value="true" editable="false">
      <boolean/>
    </property>
    <property name="WW2V3" value="true" editable="false">
      <boolean/>
    </property>
    <property name="WW2V3 Tech Model" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Give Units By Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Unit Placement Restrictions" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Two hit battleship" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Units May Give Bonus Movement" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="ford_war_united" editable="false">
      <string/>
    </property>
    <property name="notes">
      <value><![CDATA[<table width="100%" border="0" cellspacing="0" cellpadding="14" style="font-family: sans-serif">
<tr><td bgcolor="#22364f"><font color="#ffffff" size="6"><b>Ford War, United</b></font><br>
<font color="#c9d6e8">Version 1.10, built on Ford War 1.10</font></td></tr>
<tr><td bgcolor="#ffffff" style="color: #1f2530">
<h2><font color="#22364f">How to win</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>West</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Conquest (Bluehold)</b>
<br>At the end of a round, West controls Bluehold.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Score</b>
<br>West wins with at least 2 victory points when round 3 ends.
</td></tr>
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>East</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Coup</b>
<br>Blue wins as soon as it ends a turn in Redhold.
<br><font color="#6e4a00"><b>How it differs:</b> The engine looks only when the turn ends.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Time</b>
<br>East wins if no side has the score that it needs when round 3 ends.
</td></tr>
</table>
<h3><font color="#22364f">Victory tokens</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">A side wins a token at the very moment that it meets the condition, in anybody's turn. It wins each token only once, and never loses it.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>West</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Miners</b>
<br>Take the mine.
<br><font color="#6e4a00"><b>How it differs:</b> Holding it for a moment is enough.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Climbers (Peak)</b>
<br>West controls Peak.
</td></tr>
</table>
<h3><font color="#22364f">Victory points</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">A point counts only while its condition holds.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>1 point</b>
<br>Mine, for the side that holds it.
</td></tr>
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>East</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Crossing</b>
<font color="#566070">(2 points)</font>
<br>Hold the ford.
<br><font color="#6e4a00"><b>How it differs:</b> It needs no garrison.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Plunder (Greenhold)</b>
<font color="#566070">(1 point)</font>
<br>East controls Greenhold.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Plunder (Outpost)</b>
<font color="#566070">(1 point)</font>
<br>East controls Outpost.
</td></tr>
</table>
<h2><font color="#22364f">What differs from Ford War</font></h2>
<ul>
<li>The game is won in another way; see How to win.</li>
<li>Wild: now part of Blue.</li>
<li>The set-up differs for Red and Blue, in Redhold, Redfield, North Sea and Marsh.</li>
<li>New units: tanks.</li>
<li>Tank: cost 4.</li>
<li>New territories: Fords.</li>
<li>New borders: Ford to Fords.</li>
<li>Borders that are gone: Marsh to Redfield.</li>
<li>None of the national objectives of Ford War applies.</li>
<li>None of the rules of Ford War applies.</li>
<li>None of the actions of Ford War applies.</li>
<li>None of the political actions of Ford War applies.</li>
</ul>
<h2><font color="#22364f">What TripleA does for you</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td bgcolor="#f4f5f7">9 rules
that the game applies as written.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td bgcolor="#f4f5f7">3 rules
that the game applies with a difference: Coup; Miners; Crossing.
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>The score:</b> The Resources tab shows it under the trophy (Victory points), counted afresh after every turn. A side's score stands in the row of one player: Blue and Red.</p>
<h2><font color="#22364f">Turn order</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">1</td><td valign="top"><b>Red</b></td><td valign="top">West · capital Redhold</td><td valign="top">Starts with 20 crowns, earns 15
<br>Has 2 fuel; level 2 on the track “Unrest”
</td></tr>
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top"></td><td valign="top"><b>Colony</b></td><td valign="top">West · capital Outpost · the second purse of Red</td><td valign="top">Starts with 4 crowns, earns 3
</td></tr>
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">2</td><td valign="top"><b>Green</b></td><td valign="top">West · capital Greenhold</td><td valign="top">Starts with 9 crowns, earns 5
<br>Has 4 allowance
</td></tr>
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">3</td><td valign="top"><b>Blue</b></td><td valign="top">East · capital Bluehold</td><td valign="top">Starts with 15 crowns, earns 15
<br>Has 2 zeal
<br>In hand: 2 infantry
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>A turn:</b> Red: Research Technology, Politics, Purchase Units, Combat Move, Combat, Non Combat Move, Place Units, Collect Income. Green: Purchase Units, March, Combat, Combat Move, Place Units, Collect Income. Blue: Research Technology, Politics, Purchase Units, Combat Move, Combat, Non Combat Move, Place Units, Collect Income, Night march.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Battles:</b> In each round of a battle every unit rolls a die of 6 sides, and hits on its attack or defence or less. Each side chooses its own losses, and these still fire in that round.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Capitals:</b> A power that has lost its capital loses its money, and neither collects nor buys until it is freed.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>At war at the start:</b> Blue against Red and Green</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Technologies:</b> Rifling: +1 attack for guns. Paratroopers: bombers can carry infantry into battle. Jets: fighters are 1 stronger. Riflings: +1 defence for guns.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Victory cities:</b> Redhold (Old Town) and Bluehold</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Other names:</b> Red capital is Redhold</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Canals and straits:</b> Narrows, between North Sea and Strait, is open to the side that holds Ford, and always to fighters, bombers and submarines. Locks, between Strait and South Sea, is open to the side that holds Redhold, and always to fighters and bombers.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Terrain:</b> Swamp: Marsh.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Impassable at the start:</b> Peak</p>
<h2><font color="#22364f">Units and build limits</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="4">
<tr bgcolor="#d9dfe8"><th align="left">Unit</th><th>Cost</th><th>Attack</th><th>Defence</th><th>Move</th><th align="left">Abilities and limits</th></tr>
<tr bgcolor="#f4f5f7"><td><b>Infantry</b></td><td align="center">3</td><td align="center">1</td><td align="center">2</td><td align="center">1</td><td>Takes 1 space on a transport.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Gun</b></td><td align="center">4</td><td align="center">2</td><td align="center">2</td><td align="center">1</td><td>+2 attack for 1 of the infantry beside it.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Tank</b></td><td align="center">4</td><td align="center">3</td><td align="center">3</td><td align="center">2</td><td></td></tr>
<tr bgcolor="#f4f5f7"><td><b>Guard</b></td><td align="center">4</td><td align="center">1</td><td align="center">3</td><td align="center">1</td><td>Only for Blue.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Fighter</b></td><td align="center">10</td><td align="center">3</td><td align="center">4</td><td align="center">4</td><td>Can scramble from an air base.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Bomber</b></td><td align="center">12</td><td align="center">4</td><td align="center">1</td><td align="center">6</td><td>Can fly bombing raids.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Transport</b></td><td align="center">7</td><td align="center">0</td><td align="center">0</td><td align="center">2</td><td>Has 2 spaces for cargo.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Submarine</b></td><td align="center">6</td><td align="center">2</td><td align="center">1</td><td align="center">2</td><td>Strikes first, and cannot hit aircraft.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Cruiser</b></td><td align="center">11</td><td align="center">3</td><td align="center">3</td><td align="center">2</td><td></td></tr>
<tr bgcolor="#f4f5f7"><td><b>Battleship</b></td><td align="center">18</td><td align="center">4</td><td align="center">3</td><td align="center">2</td><td>Takes 2 hits to destroy; arrives 1 turn after it is bought.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Factory</b></td><td align="center">15</td><td align="center">0</td><td align="center">0</td><td align="center">0</td><td>Builds as many units a turn as its land is worth.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Airfield</b></td><td align="center">-</td><td align="center">0</td><td align="center">0</td><td align="center">0</td><td>Lets 2 aircraft scramble; +1 move for fighters and bombers that start here.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Tanks</b></td><td align="center">8</td><td align="center">4</td><td align="center">3</td><td align="center">2</td><td></td></tr>
</table>
<ul>
<li>What Green spends also uses up its allowance.</li>
<li>Red, Colony, Green and Blue may buy 2 infantry for 5 crowns.</li>
<li>New units are placed at a factory that their buyer has held since its turn began, and ships beside one.</li>
<li>Each point of damage to airfields costs 2 crowns to repair.</li>
<li>Each point of damage to factories costs 1 crown to repair.</li>
</ul>
<h2><font color="#22364f">Rules kept from Ford War</font></h2>
<p style="margin-top: 0; margin-bottom: 8px">These hold too. Where a rule above says otherwise, that rule holds.</p>
<h3><font color="#22364f">National objectives</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Each adds to a power's income whenever it holds as that power collects.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>Red</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>bounty</b>
<font color="#566070">(7 crowns)</font>
<br>7 crowns, on conditions that the game's author has not put into words. It concerns Bluefield.
</td></tr>
</table>
<h3><font color="#22364f">Special rules</font></h3>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Delayed arrival</b>
<br>Some units arrive after they are paid for: 1 turn for battleship. You buy an order, and place it in your box of orders beside the board. When it falls due, you get the unit to place as usual.
</td></tr>
</table>
<h3><font color="#22364f">Reading the rules</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Most rules wait for a round of their own, so that a test sees one at a time.</p>
<h2><font color="#22364f">Credits</font></h2>
<ul>
<li>The triplea-gen project</li>
</ul>
</td></tr>
</table>

]]></value>
    </property>
  </propertyList>
</game>
