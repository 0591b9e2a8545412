<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Built by triplea-gen. Change the variant, not this file: the next build replaces it. -->
<game>
  <info name="Ford War" version="1.10"/>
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
    <connection t1="Redfield" t2="Marsh"/>
    <connection t1="Redfield" t2="Bluefield"/>
    <connection t1="Ford" t2="Bluefield"/>
    <connection t1="Ford" t2="Peak"/>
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
    <player name="Wild" optional="true" defaultType="DoesNothing" isHidden="true"/>
    <alliance player="Red" alliance="West"/>
    <alliance player="Colony" alliance="West"/>
    <alliance player="Green" alliance="West"/>
    <alliance player="Blue" alliance="East"/>
    <alliance player="Wild" alliance="Wild"/>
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
    <unit name="track_marker"/>
    <unit name="battleship_due_in_1"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Allied"/>
    <relationshipType name="Peace"/>
  </relationshipTypes>
  <territoryEffectList>
    <territoryEffect name="swamp"/>
    <territoryEffect name="frontier"/>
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
      <step name="redBeforeRedPurchaseUserActions" delegate="userActions" player="Red"/>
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
      <step name="momentAfterRedPlaceWild" delegate="initDelegate" player="Wild" display="Rules"/>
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
      <cost resource="PUs" quantity="5"/>
      <cost resource="fuel" quantity="1"/>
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
      <cost resource="PUs" quantity="5"/>
      <cost resource="fuel" quantity="1"/>
      <cost resource="allowance" quantity="5"/>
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
    </productionFrontier>
    <productionFrontier name="siege">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyBattleship"/>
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
    </productionFrontier>
    <productionFrontier name="usual_Red">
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
    </productionFrontier>
    <productionFrontier name="siege_Blue">
      <frontierRules name="buyInfantry"/>
      <frontierRules name="buyBattleship"/>
      <frontierRules name="buyGuard"/>
    </productionFrontier>
    <playerProduction player="Red" frontier="usual_Red"/>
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
    <attachment name="techAttachment" attachTo="Wild" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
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
    <attachment name="techAbilityAttachment" attachTo="Rifling" javaClass="games.strategy.triplea.attachments.TechAbilityAttachment" type="technology">
      <option name="attackBonus" value="1:gun"/>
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
    <attachment name="objectiveAttachmentToll" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="2"/>
      <option name="uses" value="1"/>
      <option name="rounds" value="1:2:3"/>
      <option name="directOwnershipTerritories" value="Ford" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Each_town" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="2"/>
      <option name="directOwnershipTerritories" value="Redhold:Bluehold" count="each"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Mine_a1298fb045" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_All" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Mine_a1298fb045"/>
      <option name="directOwnershipTerritories" value="Redhold:Redfield" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Marsh_7b1f01bb52" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Marsh" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_5dae803bd5" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluefield:Bluehold" count="2"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Any" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Marsh_7b1f01bb52:conditionAttachment_Controls_5dae803bd5"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Not" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_flag_Calm:conditionAttachment_flag_Alarm"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Ford_6c24350942" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Ford" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Count" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Mine_a1298fb045:conditionAttachment_Controls_Mine_a1298fb045:conditionAttachment_Controls_Ford_6c24350942:conditionAttachment_Controls_Marsh_7b1f01bb52"/>
      <option name="conditionType" value="3"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Redhold_656f3711bf" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Redhold" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Bluehold_7f47ee504b" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluehold" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Count_exactly" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Bluehold_7f47ee504b"/>
      <option name="conditionType" value="2"/>
    </attachment>
    <attachment name="conditionAttachment_ever_274553cc779200c8" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Ever" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_ever_274553cc779200c8:conditionAttachment_Controls_Marsh_7b1f01bb52"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Not_bfe6d14edb" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Greenhold:Mine" count="2"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Tally" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Not_bfe6d14edb"/>
      <option name="directOwnershipTerritories" value="Greenhold:Mine" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Tally_exactly" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="directOwnershipTerritories" value="Redhold" count="1"/>
      <option name="invert" value="true"/>
      <option name="players" value="Blue"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Redfield_cf87bff15d" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Redfield" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Bluefield_bf0ad251d1" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluefield" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_printed_production_Greenhold_6" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_ac26370c23" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_printed_production_Greenhold_6"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Greenhold" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_b1c09215de" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_printed_production_Greenhold_6"/>
      <option name="directOwnershipTerritories" value="Greenhold" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Outpost_ef80cca249" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Outpost" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Value" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redhold_656f3711bf:conditionAttachment_Controls_Redfield_cf87bff15d:conditionAttachment_Controls_Redfield_cf87bff15d:conditionAttachment_Controls_Ford_6c24350942:conditionAttachment_Controls_Ford_6c24350942:conditionAttachment_Controls_Ford_6c24350942:conditionAttachment_Controls_Bluefield_bf0ad251d1:conditionAttachment_Controls_Bluefield_bf0ad251d1:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_AllOf_ac26370c23:conditionAttachment_AllOf_ac26370c23:conditionAttachment_AllOf_ac26370c23:conditionAttachment_AllOf_ac26370c23:conditionAttachment_AllOf_ac26370c23:conditionAttachment_AllOf_b1c09215de:conditionAttachment_AllOf_b1c09215de:conditionAttachment_AllOf_b1c09215de:conditionAttachment_AllOf_b1c09215de:conditionAttachment_AllOf_b1c09215de:conditionAttachment_AllOf_b1c09215de:conditionAttachment_Controls_Outpost_ef80cca249:conditionAttachment_Controls_Outpost_ef80cca249:conditionAttachment_Controls_Outpost_ef80cca249:conditionAttachment_Controls_Marsh_7b1f01bb52:conditionAttachment_Controls_Mine_a1298fb045:conditionAttachment_Controls_Mine_a1298fb045:conditionAttachment_Controls_Mine_a1298fb045:conditionAttachment_Controls_Mine_a1298fb045"/>
      <option name="conditionType" value="16-19"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Value_exactly" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_Controls_Bluefield_bf0ad251d1:conditionAttachment_Controls_Bluefield_bf0ad251d1:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b:conditionAttachment_Controls_Bluehold_7f47ee504b"/>
      <option name="conditionType" value="2"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Garrisons" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="directPresenceTerritories" value="Redhold:Redfield" count="2"/>
      <option name="unitPresence" value="infantry:guard:militia" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_5b7a335d32" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="7"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_5e899d232c" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="5"/>
      <option name="unitPresence" value="gun:tank" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_7fb6cf1594" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="3"/>
      <option name="unitPresence" value="gun:tank" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_c7a015f825" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="1"/>
      <option name="unitPresence" value="gun:tank" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_2ce3f69a3c" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="gun:tank" count="4"/>
    </attachment>
    <attachment name="conditionAttachment_UnitTotal_Redfield_da1450ef28" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redfield_5b7a335d32:conditionAttachment_BothPresent_5e899d232c:conditionAttachment_BothPresent_7fb6cf1594:conditionAttachment_BothPresent_c7a015f825:conditionAttachment_Present_Redfield_2ce3f69a3c"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_3c66271ade" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="8"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_c2cf44fc55" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="6"/>
      <option name="unitPresence" value="gun:tank" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_02c6a3f0da" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="4"/>
      <option name="unitPresence" value="gun:tank" count="2"/>
    </attachment>
    <attachment name="conditionAttachment_BothPresent_11c3a8e50d" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry:tank:guard" count="2"/>
      <option name="unitPresence" value="gun:tank" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_Not_26daa2badf" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redfield_3c66271ade:conditionAttachment_BothPresent_c2cf44fc55:conditionAttachment_BothPresent_02c6a3f0da:conditionAttachment_BothPresent_11c3a8e50d:conditionAttachment_Present_Redfield_2ce3f69a3c"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Strength" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_UnitTotal_Redfield_da1450ef28:conditionAttachment_Not_26daa2badf"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Disarmed" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="enemyPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship:factory:airfield:banner" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Coalition" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="alliedOwnershipTerritories" value="Mine" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_At_war" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="atWarPlayers" value="Wild" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_In_league" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="relationship" value="Red:Wild:anyAllied"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Truce" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="relationship" value="Red:Blue:Peace"/>
    </attachment>
    <attachment name="conditionAttachment_opposed_b364f9a218e2ffc0" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Raid" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_opposed_b364f9a218e2ffc0"/>
      <option name="battle" value="Red:Blue:any:currentRound:Bluefield"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Rounds" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="rounds" value="2-3:6"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Winter" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="rounds" value="2:4:6:8:10:12:14:16:18:20:22:24:26:28:30:32:34:36:38:40:42:44:46:48:50:52:54:56:58:60:62:64:66:68:70:72:74:76:78:80:82:84:86:88:90:92:94:96:98:100:102:104:106:108:110:112:114:116:118:120:122:124:126:128:130:132:134:136:138:140:142:144:146:148:150:152:154:156:158:160:162:164:166:168:170:172:174:176:178:180:182:184:186:188:190:192:194:196:198:200:202:204:206:208:210:212:214:216:218:220:222:224:226:228:230:232:234:236:238:240:242:244:246:248:250:252:254:256:258:260:262:264:266:268:270:272:274:276:278:280:282:284:286:288:290:292:294:296:298:300:302:304:306:308:310:312:314:316:318:320:322:324:326:328:330:332:334:336:338:340:342:344:346:348:350:352:354:356:358:360:362:364:366:368:370:372:374:376:378:380:382:384:386:388:390:392:394:396:398:400:402:404:406:408:410:412:414:416:418:420:422:424:426:428:430:432:434:436:438:440:442:444:446:448:450:452:454:456:458:460:462:464:466:468:470:472:474:476:478:480:482:484:486:488:490:492:494:496:498:500:502:504:506:508:510:512:514:516:518:520:522:524:526:528:530:532:534:536:538:540:542:544:546:548:550:552:554:556:558:560:562:564:566:568:570:572:574:576:578:580:582:584:586:588:590:592:594:596:598:600:602:604:606:608:610:612:614:616:618:620:622:624:626:628:630:632:634:636:638:640:642:644:646:648:650:652:654:656:658:660:662:664:666:668:670:672:674:676:678:680:682:684:686:688:690:692:694:696:698:700:702:704:706:708:710:712:714:716:718:720:722:724:726:728:730:732:734:736:738:740:742:744:746:748:750:752:754:756:758:760:762:764:766:768:770:772:774:776:778:780:782:784:786:788:790:792:794:796:798:800:802:804:806:808:810:812:814:816:818:820:822:824:826:828:830:832:834:836:838:840:842:844:846:848:850:852:854:856:858:860:862:864:866:868:870:872:874:876:878:880:882:884:886:888:890:892:894:896:898:900:902:904:906:908:910:912:914:916:918:920:922:924:926:928:930:932:934:936:938:940:942:944:946:948:950:952:954:956:958:960:962:964:966:968:970:972:974:976:978:980:982:984:986:988:990:992:994:996:998:1000"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Rifles" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="techs" value="Rifling" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Restless" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="directPresenceTerritories" value="Unrest" count="1"/>
      <option name="unitPresence" value="track_marker" count="3"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Miners" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Token" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_token_West_Miners"/>
    </attachment>
    <attachment name="conditionAttachment_token_West_Climbers_Peak" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Mine_906abc2075" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Ahead" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_token_West_Miners:conditionAttachment_token_West_Climbers_Peak:conditionAttachment_Controls_Mine_906abc2075"/>
      <option name="conditionType" value="1-3"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Supplied" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_flag_Alarm"/>
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Option" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="gameProperty" value="Hard winters"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Garden_Marsh" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/>
      <option name="directOwnershipTerritories" value="Marsh" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Garden_Mine" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="3"/>
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
    </attachment>
    <attachment name="objectiveAttachment_Red_Raw" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="conditions" value="conditionAttachment_in_the_field"/>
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
    <attachment name="conditionAttachment_AllOf_71190ceaa5" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_ever_274553cc779200c8"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Marsh" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_ever_274553cc779200c8" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_71190ceaa5"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_ever_274553cc779200c8"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_5313881f45" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="11"/>
    </attachment>
    <attachment name="conditionAttachment_always_a94872fdd3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Muster__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="removeUnits" value="Bluehold:infantry" count="10000"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Muster__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="purchase" value="infantry" count="2"/>
      <option name="purchase" value="gun" count="1"/>
      <option name="purchase" value="gun" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Muster" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_5313881f45"/>
      <option name="placement" value="Greenhold:tank" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Muster__1:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Muster__2:1:false:false:false:true"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_4e985aa59a" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="12"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_3cabe80f9e" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit__1__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="placement" value="Redfield:militia" count="1"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redfield_3cabe80f9e"/>
      <option name="removeUnits" value="Redfield:infantry" count="2"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__1__1:2:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_b6e1ad21b3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redfield_b6e1ad21b3"/>
      <option name="removeUnits" value="Redfield:infantry" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__1__1:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redhold_1efb1297cd" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redhold" count="1"/>
      <option name="unitPresence" value="tank" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redhold_1efb1297cd"/>
      <option name="removeUnits" value="Redhold:tank" count="2"/>
      <option name="purchase" value="tank" count="2"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redhold_a565f7626c" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redhold" count="1"/>
      <option name="unitPresence" value="tank" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redhold_a565f7626c"/>
      <option name="removeUnits" value="Redhold:tank" count="1"/>
      <option name="purchase" value="tank" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Refit" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_4e985aa59a"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit__4:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_0c74e5e206" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="13"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Lease__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="unitType" value="gun"/>
      <option name="unitProperty" value="canBeCapturedOnEnteringBy" count="-reset-Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Lease__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
      <option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Redfield_c37b3ae65b" attachTo="Green" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Redfield" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Lease__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Redfield_c37b3ae65b"/>
      <option name="territories" value="Redfield"/>
      <option name="territoryProperty" value="captureUnitOnEnteringBy" count="Green"/>
      <option name="changeOwnership" value="Redfield:Red:Green:true"/>
      <option name="changeOwnership" value="Redfield:Green:Green:true"/>
      <option name="changeOwnership" value="Redfield:Colony:Green:true"/>
      <option name="changeOwnership" value="Redfield:Red:Green:false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Lease__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
      <option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-"/>
      <option name="unitType" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship:factory:airfield:banner"/>
      <option name="unitProperty" value="canBeCapturedOnEnteringBy" count="-reset-"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Lease" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0c74e5e206"/>
      <option name="unitType" value="infantry:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship:factory:airfield:banner"/>
      <option name="unitProperty" value="canBeCapturedOnEnteringBy" count="-reset-"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Lease__1:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Lease__2:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Lease__3:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Lease__4:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_f21c85e513" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="14"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Accounts__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-40"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Accounts__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="allowance"/>
      <option name="resourceCount" value="-1000000"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Accounts__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="allowance"/>
      <option name="resourceCount" value="7"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_rule_Accounts__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Redhold:Redfield" count="each"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Accounts__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_rule_Accounts__4"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Accounts" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_f21c85e513"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="5"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Accounts__1:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Accounts__2:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Accounts__3:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Accounts__4:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_05ba056788" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="15"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_ea799736c4" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_ever_274553cc779200c8"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Marsh" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Treaty__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_ea799736c4"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_ever_274553cc779200c8"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Treaty" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_05ba056788"/>
      <option name="relationshipChange" value="Red:Blue:anyNeutral:Allied"/>
      <option name="relationshipChange" value="Red:Wild:anyNeutral:Allied"/>
      <option name="changeOwnership" value="Mine:Blue:Red:false"/>
      <option name="changeOwnership" value="Marsh:Blue:Red:false"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Treaty__1:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_done_rule_Reform" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_6c1bb1d909" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_done_rule_Reform"/>
      <option name="conditionType" value="0"/>
      <option name="rounds" value="16"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Reform" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_6c1bb1d909"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_done_rule_Reform"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="tech" value="Rifling"/>
      <option name="productionRule" value="usual_Red:buyMilitia"/>
      <option name="productionRule" value="usual_Red:-buyBomber"/>
      <option name="support" value="supportAttachment_Drill_tank"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_dd0c26d05b" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="17"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Siege" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_dd0c26d05b"/>
      <option name="frontier" value="siege_Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_a9e0404336" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="18"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Thaw__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="territories" value="Greenhold"/>
      <option name="territoryProperty" value="production" count="6"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_printed_production_Greenhold_6_on" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_printed_production_Greenhold_6"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Thaw__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
      <option name="playerProperty" value="retainCapitalNumber" count="1"/>
      <option name="territoryEffects" value="swamp"/>
      <option name="territoryEffectProperty" value="unitsNotAllowed" count="tank"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Thaw__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="relationshipTypes" value="Peace"/>
      <option name="relationshipTypeProperty" value="canMoveLandUnitsOverOwnedLand" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Thaw" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_a9e0404336"/>
      <option name="unitType" value="tank"/>
      <option name="unitProperty" value="movement" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Thaw__1:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_printed_production_Greenhold_6_on:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Thaw__3:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Thaw__4:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_1917fd1f8b" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="19"/>
    </attachment>
    <attachment name="triggerAttachment_flag_Calm_off" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Calm"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tidings__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="placement" value="Unrest:track_marker" count="3"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tidings__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="ford_war_rule_Tidings"/>
      <option name="players" value="Red:Colony:Green:Blue:Wild"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tidings__4" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="herald"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_flag_Alarm_bbccb85eb3_on" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Alarm_bbccb85eb3"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tidings" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_flag_Alarm_bbccb85eb3_on:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_Round_1917fd1f8b"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Alarm"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_flag_Calm_off:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tidings__2:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tidings__3:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tidings__4:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_done_rule_Tidings_part_2" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_8d27133bf6" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_done_rule_Tidings_part_2"/>
      <option name="conditionType" value="0"/>
      <option name="rounds" value="19"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tidings_part_2" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_8d27133bf6"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_done_rule_Tidings_part_2"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="removeUnits" value="Unrest:track_marker" count="10000"/>
      <option name="placement" value="Unrest:track_marker" count="1"/>
      <option name="players" value="Red"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_1674a694a0" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="20"/>
    </attachment>
    <attachment name="conditionAttachment_flag_Alarm_bbccb85eb3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_flag_Alarm_bbccb85eb3_off" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Alarm_bbccb85eb3"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_flag_Alarm_off" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_flag_Alarm_bbccb85eb3_off:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Alarm"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Fork__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_flag_Alarm_bbccb85eb3"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="1"/>
      <option name="activateTrigger" value="triggerAttachment_flag_Alarm_off:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Fork__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_flag_Alarm_bbccb85eb3"/>
      <option name="invert" value="true"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="10"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Fork" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_1674a694a0"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Fork__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Fork__2:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_2dae5c9cb3" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="21"/>
    </attachment>
    <attachment name="conditionAttachment_rolled_rule_Luck_1" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_rolled_rule_Luck_1_d15935f3cd_on" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_rolled_rule_Luck_1_d15935f3cd"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_Luck" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_rolled_rule_Luck_1_d15935f3cd_on:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="chance" value="2:6"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_rolled_rule_Luck_1"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_rolled_rule_Luck_1_d15935f3cd" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Luck__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_flag_Alarm_bbccb85eb3_on:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_rolled_rule_Luck_1_d15935f3cd"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Alarm"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Luck__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_rolled_rule_Luck_1_d15935f3cd"/>
      <option name="invert" value="true"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_flag_Calm"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rolled_rule_Luck_1_d15935f3cd_off" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_rolled_rule_Luck_1_d15935f3cd"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Luck" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_rolled_rule_Luck_1_d15935f3cd_off:1:false:false:false:true"/>
      <option name="conditions" value="conditionAttachment_Round_2dae5c9cb3"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_rolled_rule_Luck_1"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="activateTrigger" value="triggerAttachment_Luck:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Luck__2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Luck__3:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_3a4ec5794d" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="22"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_b11ac20b28" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_ever_274553cc779200c8"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Marsh" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Bounty__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_b11ac20b28"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_ever_274553cc779200c8"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Bounty" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_3a4ec5794d"/>
      <option name="activateTrigger" value="triggerAttachment_bounty:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Bounty__1:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_3d8ffb25d8" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="23"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Surrender" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_3d8ffb25d8"/>
      <option name="victory" value="ford_war_rule_Surrender_win_West"/>
      <option name="players" value="Red:Colony:Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_84f74f4124" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="24"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tithe_Red_Redhold" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_84f74f4124"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="10"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Tithe_Blue_Bluehold" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_84f74f4124"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="8"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_0c709219d8" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="25"/>
    </attachment>
    <attachment name="triggerAttachment_pension" attachTo="Green" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0c709219d8"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="4"/>
      <option name="when" value="after:greenPlace"/>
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
    <attachment name="conditionAttachment_done_rule_Uprising" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_06befbafce" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_done_rule_Uprising"/>
      <option name="conditionType" value="0"/>
      <option name="directPresenceTerritories" value="Unrest" count="1"/>
      <option name="unitPresence" value="track_marker" count="9"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Uprising__1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="placement" value="Mine:militia" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_rule_Uprising" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_06befbafce"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_done_rule_Uprising"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Uprising__1:1:false:false:false:true"/>
      <option name="players" value="Red"/>
      <option name="when" value="after:redBidPlace"/>
      <option name="when" value="after:blueBidPlace"/>
      <option name="when" value="after:colonyPlace"/>
      <option name="when" value="after:bluePlace"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_e9de141e64" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Miners__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="ford_war_token_West_Miners"/>
      <option name="players" value="Red:Colony:Green:Blue:Wild"/>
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
      <option name="conditions" value="conditionAttachment_AllOf_e9de141e64"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_token_West_Miners"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners__1:1:false:false:false:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_876e92bb90" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Climbers_Peak"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Peak" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="triggerAttachment_token_West_Climbers_Peak__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="notification" value="ford_war_token_West_Climbers_Peak"/>
      <option name="players" value="Red:Colony:Green:Blue:Wild"/>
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
      <option name="conditions" value="conditionAttachment_AllOf_876e92bb90"/>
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
      <option name="victory" value="ford_war_victory_West_Conquest_Bluehold"/>
      <option name="players" value="Red:Colony:Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Redhold_bdb65d7742" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Redhold" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Coup" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Redhold_bdb65d7742"/>
      <option name="victory" value="ford_war_victory_East_Coup"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Round_0e0877fb31" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="50"/>
    </attachment>
    <attachment name="conditionAttachment_Not_d0218087b7" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Ford" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_67cd1aa91f" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Greenhold" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_edf99e32a6" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Outpost" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_c5c5f390ce" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Sum_0e22daaf5f" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners_b68d7df318:conditionAttachment_token_West_Climbers_Peak_7e12694a3d:conditionAttachment_Controls_Mine_906abc2075:conditionAttachment_Not_d0218087b7:conditionAttachment_Not_d0218087b7:conditionAttachment_Not_67cd1aa91f:conditionAttachment_Not_edf99e32a6:conditionAttachment_Not_c5c5f390ce"/>
      <option name="conditionType" value="6-8"/>
    </attachment>
    <attachment name="triggerAttachment_victory_West_Score__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sum_0e22daaf5f"/>
      <option name="victory" value="ford_war_victory_West_Score"/>
      <option name="players" value="Red:Colony:Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_victory_West_Score" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0e0877fb31"/>
      <option name="activateTrigger" value="triggerAttachment_victory_West_Score__1:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Ford_8b66662a19" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Ford" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Greenhold_ac2b754ba8" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Greenhold" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Outpost_d7dd8baf1d" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Outpost" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Mine_ac29b36e99" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_28b61d5dc1" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners_b68d7df318"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_b9003543f2" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Climbers_Peak_7e12694a3d"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Not_9d2b9e95fa" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="invert" value="true"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="conditionAttachment_Sum_1f502494e5" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Ford_8b66662a19:conditionAttachment_Controls_Ford_8b66662a19:conditionAttachment_Controls_Greenhold_ac2b754ba8:conditionAttachment_Controls_Outpost_d7dd8baf1d:conditionAttachment_Controls_Mine_ac29b36e99:conditionAttachment_Not_28b61d5dc1:conditionAttachment_Not_b9003543f2:conditionAttachment_Not_9d2b9e95fa"/>
      <option name="conditionType" value="4-8"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Score__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sum_1f502494e5"/>
      <option name="victory" value="ford_war_victory_East_Score"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Score" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0e0877fb31"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Score__1:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Not_0eb546c05a" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Sum_0e22daaf5f:conditionAttachment_Sum_1f502494e5"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Tie__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_0eb546c05a"/>
      <option name="victory" value="ford_war_victory_East_Tie"/>
      <option name="players" value="Blue"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_victory_East_Tie" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0e0877fb31"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Tie__1:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Not_d8e22c9f31" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="battle" value="Red:Blue:any:currentRound:Bluefield"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_opposed_b364f9a218e2ffc0__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_d8e22c9f31"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_opposed_b364f9a218e2ffc0"/>
      <option name="playerProperty" value="switch" count="false"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Bluefield_256cad9154" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="enemyPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_f942e6f696" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Bluefield_256cad9154"/>
      <option name="directPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Bluefield_001a20adbe" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="enemyPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship:factory:airfield:banner" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_31e419b9e5" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Present_Bluefield_001a20adbe"/>
      <option name="directPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="fighter:bomber" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_AnyOf_0e3357b14b" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_f942e6f696:conditionAttachment_AllOf_31e419b9e5"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_Controls_Bluefield_9b89dd3d48" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Bluefield" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Present_Bluefield_acd935364f" attachTo="Blue" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directPresenceTerritories" value="Bluefield" count="1"/>
      <option name="unitPresence" value="infantry:gun:tank:guard:militia:fighter:bomber:transport:submarine:cruiser:battleship:factory:airfield:banner" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_AnyOf_5eeccd60f4" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Bluefield_9b89dd3d48:conditionAttachment_Present_Bluefield_acd935364f"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_eb7fdc7f40" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AnyOf_0e3357b14b:conditionAttachment_AnyOf_5eeccd60f4"/>
    </attachment>
    <attachment name="triggerAttachment_opposed_b364f9a218e2ffc0__2" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_eb7fdc7f40"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_opposed_b364f9a218e2ffc0"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_opposed_b364f9a218e2ffc0" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_opposed_b364f9a218e2ffc0__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_opposed_b364f9a218e2ffc0__2:1:false:false:true:true"/>
      <option name="when" value="before:redBattle"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_momentAfterRedPlaceWild" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Luck:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Uprising:1:false:false:true:true"/>
      <option name="when" value="after:momentAfterRedPlaceWild"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_d95e61b141" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_done_rule_Uprising"/>
      <option name="conditionType" value="0"/>
      <option name="directPresenceTerritories" value="Unrest" count="1"/>
      <option name="unitPresence" value="track_marker" count="9"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_972b2a19fe" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Miners"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Mine" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_61feb97299" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_token_West_Climbers_Peak"/>
      <option name="conditionType" value="0"/>
      <option name="directOwnershipTerritories" value="Peak" count="1"/>
      <option name="players" value="Red:Colony:Green"/>
    </attachment>
    <attachment name="conditionAttachment_AnyOf_fda1a927f2" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_71190ceaa5:conditionAttachment_AllOf_d95e61b141:conditionAttachment_AllOf_972b2a19fe:conditionAttachment_AllOf_61feb97299"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_gameInitDelegate__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AnyOf_fda1a927f2"/>
      <option name="activateTrigger" value="triggerAttachment_ever_274553cc779200c8:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Uprising:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_gameInitDelegate" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_at_after_gameInitDelegate__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="when" value="after:gameInitDelegate"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_redTech" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_at_after_gameInitDelegate__1:1:false:false:true:true"/>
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
    <attachment name="conditionAttachment_AnyOf_31fb16832b" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_71190ceaa5:conditionAttachment_Round_5313881f45:conditionAttachment_Round_4e985aa59a:conditionAttachment_Round_0c74e5e206:conditionAttachment_Round_f21c85e513:conditionAttachment_Round_05ba056788:conditionAttachment_AllOf_6c1bb1d909:conditionAttachment_Round_a9e0404336:conditionAttachment_Round_1917fd1f8b:conditionAttachment_Round_1674a694a0:conditionAttachment_Round_3a4ec5794d:conditionAttachment_Round_3d8ffb25d8:conditionAttachment_Round_84f74f4124:conditionAttachment_AllOf_d95e61b141:conditionAttachment_AllOf_972b2a19fe:conditionAttachment_AllOf_61feb97299"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_redPurchase__1" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AnyOf_31fb16832b"/>
      <option name="activateTrigger" value="triggerAttachment_ever_274553cc779200c8:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Muster:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Refit:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Lease:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Accounts:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Treaty:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Reform:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Thaw:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tidings:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Fork:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Bounty:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Surrender:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tithe_Red_Redhold:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Uprising:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Miners:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_token_West_Climbers_Peak:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_redPurchase" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_at_before_redPurchase__1:1:false:false:true:true"/>
      <option name="when" value="before:redPurchase"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_colonyEndTurn" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="when" value="after:colonyEndTurn"/>
      <option name="when" value="after:greenEndTurn"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_greenPlace" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tidings_part_2:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Uprising:1:false:false:true:true"/>
      <option name="when" value="after:greenPlace"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_bluePurchase" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Siege:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_rule_Tithe_Blue_Bluehold:1:false:false:true:true"/>
      <option name="when" value="before:bluePurchase"/>
    </attachment>
    <attachment name="triggerAttachment_at_after_blueNightMarchNonCombatMove" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_at_after_gameInitDelegate__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Coup:1:false:false:true:true"/>
      <option name="when" value="after:blueNightMarchNonCombatMove"/>
    </attachment>
    <attachment name="conditionAttachment_AnyOf_675acb7173" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Controls_Bluehold_aa8f66afa0:conditionAttachment_Round_0e0877fb31"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_endRoundStep__3" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AnyOf_675acb7173"/>
      <option name="activateTrigger" value="triggerAttachment_victory_West_Conquest_Bluehold:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_West_Score:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Score:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_victory_East_Tie:1:false:false:true:true"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="triggerAttachment_at_before_endRoundStep" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="activateTrigger" value="triggerAttachment_at_after_gameInitDelegate__1:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Blue:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_running_score_Red:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_at_before_endRoundStep__3:1:false:false:true:true"/>
      <option name="when" value="before:endRoundStep"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_f50b7000a5" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="31"/>
      <option name="atWarPlayers" value="Blue" count="1"/>
    </attachment>
    <attachment name="politicalActionAttachment_Red_Make_peace_Blue" attachTo="Red" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_f50b7000a5"/>
      <option name="relationshipChange" value="Red:Blue:Peace"/>
      <option name="text" value="ford_war_politics_Red_Make_peace_Blue"/>
    </attachment>
    <attachment name="conditionAttachment_AllOf_78237e1d63" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="30-+"/>
      <option name="relationship" value="Red:Wild:anyNeutral"/>
    </attachment>
    <attachment name="politicalActionAttachment_Red_Provoke" attachTo="Red" javaClass="games.strategy.triplea.attachments.PoliticalActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_AllOf_78237e1d63"/>
      <option name="relationshipChange" value="Red:Wild:War"/>
      <option name="text" value="ford_war_politics_Red_Provoke"/>
      <option name="costPU" value="1"/>
      <option name="chance" value="5:6"/>
      <option name="actionAccept" value="Green"/>
    </attachment>
    <attachment name="conditionAttachment_Round_0d2b327216" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="30-+"/>
    </attachment>
    <attachment name="triggerAttachment_actions_Red_Hire" attachTo="Red" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="purchase" value="tank" count="1"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="userActionAttachment_Red_Hire" attachTo="Red" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_0d2b327216"/>
      <option name="text" value="ford_war_actions_Red_Hire"/>
      <option name="costPU" value="4"/>
      <option name="chance" value="3:6"/>
      <option name="attemptsPerTurn" value="2"/>
      <option name="actionAccept" value="Green"/>
      <option name="activateTrigger" value="triggerAttachment_actions_Red_Hire:1:false:false:false:true"/>
    </attachment>
    <attachment name="conditionAttachment_Round_4d1e0742f6" attachTo="Red" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="31"/>
    </attachment>
    <attachment name="triggerAttachment_actions_Blue_Donate_1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="1"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="userActionAttachment_Blue_Donate_1" attachTo="Blue" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_4d1e0742f6"/>
      <option name="text" value="ford_war_actions_Blue_Donate_1"/>
      <option name="costPU" value="1"/>
      <option name="activateTrigger" value="triggerAttachment_actions_Blue_Donate_1:1:false:false:false:true"/>
    </attachment>
    <attachment name="triggerAttachment_actions_Blue_Donate_2" attachTo="Blue" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_always_a94872fdd3"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="2"/>
      <option name="players" value="Green"/>
      <option name="uses" value="0"/>
    </attachment>
    <attachment name="userActionAttachment_Blue_Donate_2" attachTo="Blue" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Round_4d1e0742f6"/>
      <option name="text" value="ford_war_actions_Blue_Donate_2"/>
      <option name="costPU" value="2"/>
      <option name="activateTrigger" value="triggerAttachment_actions_Blue_Donate_2:1:false:false:false:true"/>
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
      <territoryOwner territory="Marsh" owner="Wild"/>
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
      <unitPlacement unitType="infantry" territory="Redfield" quantity="2" owner="Red"/>
      <unitPlacement unitType="gun" territory="Redfield" quantity="1" owner="Red"/>
      <unitPlacement unitType="transport" territory="North Sea" quantity="1" owner="Red"/>
      <unitPlacement unitType="cruiser" territory="North Sea" quantity="1" owner="Red"/>
      <unitPlacement unitType="infantry" territory="Outpost" quantity="1" owner="Colony"/>
      <unitPlacement unitType="infantry" territory="Marsh" quantity="1" owner="Wild"/>
      <unitPlacement unitType="infantry" territory="Bluehold" quantity="2" owner="Blue"/>
      <unitPlacement unitType="factory" territory="Bluehold" quantity="1" owner="Blue"/>
      <unitPlacement unitType="airfield" territory="Bluehold" quantity="1" owner="Blue"/>
      <unitPlacement unitType="infantry" territory="Bluefield" quantity="1" owner="Blue"/>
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
      <relationship type="Peace" player1="Red" player2="Wild" roundValue="1"/>
      <relationship type="Allied" player1="Colony" player2="Green" roundValue="1"/>
      <relationship type="War" player1="Colony" player2="Blue" roundValue="1"/>
      <relationship type="Peace" player1="Colony" player2="Wild" roundValue="1"/>
      <relationship type="War" player1="Green" player2="Blue" roundValue="1"/>
      <relationship type="Peace" player1="Green" player2="Wild" roundValue="1"/>
      <relationship type="Peace" player1="Blue" player2="Wild" roundValue="1"/>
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
    <property name="National Objectives" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Capture Units On Entering Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Politics" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Two hit battleship" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Units May Give Bonus Movement" value="true" editable="false">
      <boolean/>
    </property>
    <property name="mapName" value="ford_war_map" editable="false">
      <string/>
    </property>
    <property name="notes">
      <value><![CDATA[<table width="100%" border="0" cellspacing="0" cellpadding="14" style="font-family: sans-serif">
<tr><td bgcolor="#22364f"><font color="#ffffff" size="6"><b>Ford War</b></font><br>
<font color="#c9d6e8">Version 1.10</font></td></tr>
<tr><td bgcolor="#ffffff" style="color: #1f2530">
<p style="margin-top: 0; margin-bottom: 8px">A small game that uses nearly every key of format 1.</p>
<h2><font color="#22364f">How to win</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Surrender</b>
<br>Before each purchase step of Red, if it is round 23: West wins the game.
</td></tr>
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>West</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Conquest (Bluehold)</b>
<br>At the end of a round, West controls Bluehold.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Score</b>
<br>West wins with the most victory points when round 50 ends.
</td></tr>
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>East</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Coup</b>
<br>Blue wins as soon as it ends a turn in Redhold.
<br><font color="#6e4a00"><b>How it differs:</b> The engine looks only when the turn ends.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Score</b>
<br>East wins with the most victory points when round 50 ends.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Tie</b>
<br>East wins if no side leads when round 50 ends.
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
<h2><font color="#22364f">Rules</font></h2>
<h3><font color="#22364f">National objectives</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Each adds to a power's income whenever it holds as that power collects.</p>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td colspan="2" bgcolor="#d9dfe8"><font color="#22364f"><b>Red</b></font></td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>bounty</b>
<font color="#566070">(7 crowns)</font>
<br>7 crowns, on conditions that the game's author has not put into words. It concerns Bluefield.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Toll</b>
<font color="#566070">(2 crowns)</font>
<br>The ford pays 2, once.
<br><font color="#6e4a00"><b>How it differs:</b> It is paid with the income.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Each town</b>
<br>2 crowns for each of these that Red controls: Redhold, Bluehold.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>All</b>
<br>1 crown if Red controls all of Heartland (Redhold, Redfield), and Red controls Lost lands.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Any</b>
<br>1 crown if either Red controls Wetland, or Red controls all of Coast (Bluefield, Bluehold).
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Not</b>
<br>1 crown if &quot;Calm&quot; is false, and &quot;Alarm&quot; is false.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Count</b>
<br>1 crown if exactly 3 of these hold: Red controls Mine (worth 2); Red controls Ford; Red controls Marsh.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Count exactly</b>
<br>1 crown if exactly 2 of these hold: Red controls Redhold; Red controls Bluehold.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Ever</b>
<br>1 crown if at some time in the game Red controls Marsh.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Tally</b>
<br>1 crown if Red controls exactly 1 of Middling (Greenhold, Mine).
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Tally exactly</b>
<br>1 crown if Blue does not control Richest.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Value</b>
<br>1 crown if Red controls land worth 16 to 19 crowns.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Value exactly</b>
<br>1 crown if Red controls land in Coast (Bluefield, Bluehold) worth exactly 2 crowns.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Garrisons</b>
<br>1 crown if Red has at least 3 foot in each of Heartland (Redhold, Redfield).
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Strength</b>
<br>1 crown if Red has land units with a total attack of exactly 7 in Redfield.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Disarmed</b>
<br>1 crown if the enemies of Red have no units in Bluefield.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Coalition</b>
<br>1 crown if Red and their allies control Mine.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>At war</b>
<br>1 crown if Red is at war with Wild.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>In league</b>
<br>1 crown if Red is allied with Wild.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Truce</b>
<br>1 crown if the relationship of Red with Foes is Peace.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Raid</b>
<br>1 crown if Red has attacked Blue in Bluefield this round.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Rounds</b>
<br>1 crown if it is round 2 to 3 or 6.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Winter</b>
<br>1 crown if it is winter.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Rifles</b>
<br>1 crown if Red has Rifling.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Restless</b>
<br>1 crown if Unrest is at least 3.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Token</b>
<br>1 crown if Red holds the token for Miners.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Ahead</b>
<br>1 crown if Red scores at least 1.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Supplied</b>
<br>1 crown if Red can supply Bluefield.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Option</b>
<br>1 crown if the option Hard winters is on.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Garden (Marsh)</b>
<br>3 crowns if Red controls Marsh.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Garden (Mine)</b>
<br>3 crowns if Red controls Mine.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Raw</b>
<br>1 crown if in the field.
</td></tr>
</table>
<h3><font color="#22364f">Special rules</font></h3>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Muster</b>
<br>Before each purchase step of Red, if it is round 11: Green gets 1 tank in Greenhold; Blue loses all infantry in Bluehold; Red gets 2 infantry to place; 2 times over, Red gets 1 gun to place.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Refit</b>
<br>Before each purchase step of Red, if it is round 12: Red loses all infantry in Redfield, and Green gets as many militia there; Red loses all tanks in Redhold, in exchange for as many to place.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Lease</b>
<br>Before each purchase step of Red, if it is round 13: Red hands the land and the guns in Redfield over to Green, where Green has infantry.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Accounts</b>
<br>Before each purchase step of Red, if it is round 14: Red gains 5 crowns; Blue pays 40 crowns to the bank; Green is left with exactly 7 allowance; for each of Redhold and Redfield that Red controls, Red gains 1 crown.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Treaty</b>
<br>Before each purchase step of Red, if it is round 15: the relationship of Red with Blue and Wild, if it is neutral, becomes Allied; control of Mine and Marsh, where held by Blue, passes to Red.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Reform</b>
<br>Before each purchase step of Red, if it is round 16, once in the game: Red discovers Rifling; Red is able to buy militia; Red is no longer able to buy bombers; Red gains the support “Drill”.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Siege</b>
<br>Before each purchase step of Blue, if it is round 17: Blue buys from the price list “siege”.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Thaw</b>
<br>Before each purchase step of Red, if it is round 18: tanks move 1; the value of Greenhold becomes 6; the “retain capital number” of Blue becomes 1; tanks cannot enter swamp; “can move land units over owned land” holds for Peace.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Tidings</b>
<br>The alarm is raised, and later dies down.
<br><font color="#6e4a00"><b>How it differs:</b> Everyone hears of it at once.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Fork</b>
<br>Before each purchase step of Red, if it is round 20: if Alarm, Red gains 1 crown; “Alarm” no longer holds, or else Red gains 10 crowns.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Luck</b>
<br>After each place step of Red, if it is round 21: at odds of 2 in 6, “Alarm” holds from now on, or else “Calm” no longer holds.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Bounty</b>
<br>Before each purchase step of Red, if it is round 22: the rule “bounty” takes effect.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Surrender</b>
<br>Before each purchase step of Red, if it is round 23: West wins the game.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Tithe</b>
<br>Before each purchase step of Red, if it is round 24: Red gains 10 crowns. Before each purchase step of Blue, if it is round 24: Blue gains 8 crowns.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Pension</b>
<br>After each place step of Green, if it is round 25: Green gains 4 crowns.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Uprising</b>
<br>As soon as Unrest is at least 9, once in the game: Blue gets 1 militia in Mine.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Short legs</b>
<br>Infantry moves one space.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#e1e7fa"><font color="#2b3f8c"><b>Left to the players</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Manners</b>
<br>Players shake hands before the game.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Delayed arrival</b>
<br>Some units arrive after they are paid for: 1 turn for battleship. You buy an order, and place it in your box of orders beside the board. When it falls due, you get the unit to place as usual.
</td></tr>
</table>
<h3><font color="#22364f">Player actions</font></h3>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Hire</b>
<font color="#566070">(costs 4 crowns)</font>
<br>Red may pay 4 for an even chance of a tank, twice a turn.
<br><font color="#6e4a00"><b>How it differs:</b> Green is asked each time.</font>
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Donate</b>
<br>Blue may pay 1 crown and choose this, if it is round 31: Green gains 1 crown. Blue may pay 2 crowns and choose this, if it is round 31: Green gains 2 crowns.
</td></tr>
</table>
<h3><font color="#22364f">Politics</font></h3>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Make peace</b>
<br>Red may choose this, if it is round 31, and Red is at war with Blue: the relationship of Red with Blue becomes Peace.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td valign="top" bgcolor="#f4f5f7"><b>Provoke</b>
<font color="#566070">(costs 1 crown)</font>
<br>Red may pay 1 to try for war with the wild.
<br><font color="#6e4a00"><b>How it differs:</b> Green must agree.</font>
</td></tr>
</table>
<h3><font color="#22364f">Reading the rules</font></h3>
<p style="margin-top: 0; margin-bottom: 8px">Most rules wait for a round of their own, so that a test sees one at a time.</p>
<h2><font color="#22364f">What TripleA does for you</font></h2>
<table width="100%" border="0" cellspacing="2" cellpadding="5">
<tr><td width="120" align="center" valign="top" bgcolor="#dcefdc"><font color="#1d5a28"><b>Enforced</b></font></td>
<td bgcolor="#f4f5f7">59 rules
that the game applies as written.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#fdeec5"><font color="#6e4a00"><b>Approximated</b></font></td>
<td bgcolor="#f4f5f7">7 rules
that the game applies with a difference: Coup; Miners; Crossing; Toll; Tidings; Hire; Provoke.
</td></tr>
<tr><td width="120" align="center" valign="top" bgcolor="#e1e7fa"><font color="#2b3f8c"><b>Left to the players</b></font></td>
<td bgcolor="#f4f5f7">1 rule
that you must apply yourselves: Manners.
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>The score:</b> The Resources tab shows it under the trophy (Victory points), counted afresh after every turn. A side's score stands in the row of one player: Blue and Red.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Rolls:</b> Rolls that rules make by themselves are in the history (Game, Show History). Any other roll for a rule opens a dialog. To stop those, open Game, User Notifications, and untick both Chance Roll lines. In a game by forum or e-mail every such roll is a separate request to the dice server, so a turn with many is slow and sends many e-mails.</p>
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
<tr bgcolor="#f4f5f7"><td width="20" align="right" valign="top">3</td><td valign="top"><b>Blue</b></td><td valign="top">East · capital Bluehold</td><td valign="top">Starts with 15 crowns, earns 14
<br>Has 2 zeal
<br>In hand: 2 infantry
</td></tr>
</table>
<p style="margin-top: 6px; margin-bottom: 0"><b>A turn:</b> Red: Research Technology, Politics, Purchase Units, Combat Move, Combat, Non Combat Move, Place Units, Collect Income. Green: Purchase Units, March, Combat, Combat Move, Place Units, Collect Income. Blue: Research Technology, Politics, Purchase Units, Combat Move, Combat, Non Combat Move, Place Units, Collect Income, Night march.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Battles:</b> In each round of a battle every unit rolls a die of 6 sides, and hits on its attack or defence or less. Each side chooses its own losses, and these still fire in that round.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Capitals:</b> A power that has lost its capital loses its money, and neither collects nor buys until it is freed.</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>At war at the start:</b> Blue against Red and Green</p>
<p style="margin-top: 6px; margin-bottom: 0"><b>Technologies:</b> Rifling: +1 attack for guns. Paratroopers: bombers can carry infantry into battle. Jets: fighters are 1 stronger.</p>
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
<tr bgcolor="#f4f5f7"><td><b>Tank</b></td><td align="center">5 + 1 fuel</td><td align="center">3</td><td align="center">3</td><td align="center">2</td><td></td></tr>
<tr bgcolor="#f4f5f7"><td><b>Guard</b></td><td align="center">4</td><td align="center">1</td><td align="center">3</td><td align="center">1</td><td>Only for Blue.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Militia</b></td><td align="center">2</td><td align="center">0</td><td align="center">1</td><td align="center">1</td><td>Only for Red.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Fighter</b></td><td align="center">10</td><td align="center">3</td><td align="center">4</td><td align="center">4</td><td>Can scramble from an air base.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Bomber</b></td><td align="center">12</td><td align="center">4</td><td align="center">1</td><td align="center">6</td><td>Can fly bombing raids.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Transport</b></td><td align="center">7</td><td align="center">0</td><td align="center">0</td><td align="center">2</td><td>Has 2 spaces for cargo.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Submarine</b></td><td align="center">6</td><td align="center">2</td><td align="center">1</td><td align="center">2</td><td>Strikes first, and cannot hit aircraft.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Cruiser</b></td><td align="center">11</td><td align="center">3</td><td align="center">3</td><td align="center">2</td><td></td></tr>
<tr bgcolor="#f4f5f7"><td><b>Battleship</b></td><td align="center">18</td><td align="center">4</td><td align="center">3</td><td align="center">2</td><td>Takes 2 hits to destroy; arrives 1 turn after it is bought.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Factory</b></td><td align="center">15</td><td align="center">0</td><td align="center">0</td><td align="center">0</td><td>Builds as many units a turn as its land is worth.</td></tr>
<tr bgcolor="#f4f5f7"><td><b>Airfield</b></td><td align="center">-</td><td align="center">0</td><td align="center">0</td><td align="center">0</td><td>Lets 2 aircraft scramble; +1 move for fighters and bombers that start here.</td></tr>
</table>
<ul>
<li>What Green spends also uses up its allowance.</li>
<li>Red, Colony, Green and Blue may buy 2 infantry for 5 crowns.</li>
<li>New units are placed at a factory that their buyer has held since its turn began, and ships beside one.</li>
<li>Each point of damage to airfields costs 2 crowns to repair.</li>
<li>Each point of damage to factories costs 1 crown to repair.</li>
</ul>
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
