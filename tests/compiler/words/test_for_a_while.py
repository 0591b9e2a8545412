"""`until`, `price`, and a `change` for some players or in some territories."""


def test_the_latest_change_that_is_still_in_force_counts(plays):
    plays(
        """
        actions:
          Long: {by: Red, do: {change: {units: tank, attack: 5}, until: {after: round}}}
          Short: {by: Red, do: {change: {units: [tank, infantry], attack: 4, until: {after: turn}}}}
          For good: {by: Red, do: {change: {units: tank, attack: 2}}}
          Boom: {by: Red, do: {change: {territories: Milan, value: 7}, until: {after: turn}}}
        """,
        """
        Overlaps:
          who: Red
          for_each:
            - {acts: [Long, Short], now: 4, soon: 5, later: 3}
            - {acts: [Short, Long], now: 5, soon: 5, later: 3}
            - {acts: [For good, Short], now: 4, soon: 2, later: 2}
            - {acts: [Long, For good], now: 2, soon: 2, later: 2}
          act: $acts
          expect: {abilities: {tank: {attack: $now}}}
          then:
            - {play: turn, expect: {abilities: {tank: {attack: $soon}, infantry: {attack: 1}}}}
            - {play: {round: 2, into: purchase}, expect: {abilities: {tank: {attack: $later}}}}
        Income for one turn:
          who: Red
          act: Boom
          play: turn
          expect: {gained: 13}
          then: [{play: {round: 2, after: turn}, expect: {gained: 8}}]
        """,
    )


def test_prices(plays):
    plays(
        """
        resources: {allowance: {}}
        budgets: {Black: allowance}
        players: {Red: {price_list: usual}, Blue: {price_list: usual}, Green: {price_list: usual},
                  Black: {price_list: usual, resources: {allowance: 4}}}
        price_lists: {usual: [infantry, tank, fighter, battleship], small: [infantry]}
        actions:
          Sale: {by: Axis, do: {price: {infantry: 2, tank: 4}, until: {after: round}}}
          Dear: {by: Red, do: {change: {units: infantry, cost: 5}}}
          Ban: {by: Red, do: {stop_selling: tank, until: {after: turn}}}
          Switch: {by: Red, do: {use_price_list: small}}
        """,
        """
        A price is one player's, and ends:
          who: Red
          act: [Dear, Sale]
          expect: {prices: {infantry: 2, tank: 4}}
          then:
            - {who: Blue, expect: {prices: {infantry: 5, tank: 6}}}
            - {who: Red, play: {round: 2, into: purchase}, expect: {prices: {infantry: 5, tank: 6}}}
        A price sells nothing that is not on sale:
          who: Red
          act: [Ban, Sale]
          expect: {prices: {tank: none}}
          then: [{play: turn, expect: {prices: {tank: 4}}}]
        A price holds on another list:
          who: Red
          act: [Sale, Switch]
          expect: {prices: {infantry: 2, tank: none}}
        A budget follows the price:
          who: Black
          act: Sale
          refused: {buy: 3 infantry}
          buy: 2 infantry
          expect: {money: 6, resources: {allowance: 0}}
        """,
    )


def test_a_truce(plays):
    plays(
        """
        relationships: {types: {War: war, Allied: allied, Peace: neutral}}
        actions:
          Truce: {by: Red, do: {relationship: {and: Allies, become: Peace}, until: {before: turn}}}
          Pact: {by: Red, do: {relationship: {and: Blue, become: Allied, until: {after: turn}}}}
        politics: {Friends: {by: Green, do: {relationship: {and: Red, become: Allied}}}}
        """,
        """
        The war goes on afterwards, unless the players have settled it:
          who: Red
          act: [Truce, Pact]
          expect: {allied_with: Blue}
          then:
            - {play: turn, expect: {relationship: {with: Blue, is: Peace}}}
            - {who: Green, act: Friends}
            - {who: Red, play: {round: 2, into: purchase}, expect: {at_war_with: Blue, allied_with: Green}}
        """,
    )


def test_a_raw_trigger_outlasts_a_truce_only_where_it_changes_something(plays):
    plays(
        """
        relationships: {types: {War: war, Allied: allied, Peace: neutral}}
        attachments:
          players:
            Red:
              conditionAttachment_never: {switch: false}
              triggerAttachment_treaty:
                conditions: conditionAttachment_never
                relationshipChange: ["Red:Blue:any:Peace", "Red:Green:any:Allied"]
        actions:
          Truce: {by: Red, do: {relationship: {and: Allies, become: Peace}, until: {before: turn}}}
          Treaty: {by: Red, do: {activate: triggerAttachment_treaty}}
        """,
        """
        afterwards:
          who: Red
          act: [Truce, Treaty]
          play: {round: 2, into: purchase}
          expect: {at_war_with: Blue, allied_with: Green}
        """,
    )


def test_changes_for_some_players_and_in_some_territories(plays):
    """Every die shows 3, so a unit hits just if the change reaches it, and a tank always does."""
    plays(
        """
        rules:
          Winter:
            differs: Allies share it.
            at: {after: setup}
            do: {change: {units: infantry, for: Blue, in: [Lyon, Bonn], defense: 3}}
          Guards: {at: {after: setup}, do: {change: {units: infantry, for: Green, defense: 3}, until: {after: round}}}
          Forts: {at: {after: setup}, do: {change: {units: infantry, in: Turin, defense: 3}}}
          Raiders: {at: {after: setup}, do: {change: {units: infantry, for: Black, in: Nice, attack: 3}}}
          Runners: {at: {after: setup}, do: {change: {units: infantry, for: Black, move: 2}}}
        """,
        """
        Defence:
          for_each:
            - {in: 1, by: Red, from: Nice, site: Lyon, holder: Blue, left: none}
            - {in: 1, by: Red, from: Turin, site: Nice, holder: Blue, left: 1 tank}
            - {in: 1, by: Red, from: Turin, site: Nice, holder: Green, left: none}
            - {in: 2, by: Red, from: Nice, site: Lyon, holder: Green, left: 1 tank}
            - {in: 1, by: Blue, from: Nice, site: Turin, holder: Red, left: none}
          who: $by
          play: {round: $in, before: combat move}
          clear: $site
          owners: {$by: $from, $holder: $site}
          units: {$by: {$from: 1 tank}, $holder: {$site: 1 infantry}}
          dice: 3
          move: {units: 1 tank, from: $from, to: $site}
          then: [{play: battle, expect: {units: {$by: {$site: $left}}}}]
        Attackers give the defender nothing:
          who: Blue
          play: {before: combat move}
          units: {Black: {Bonn: 1 infantry}, Blue: {Lyon: "1 infantry, 1 tank"}}
          dice: 3
          move: {units: "1 infantry, 1 tank", from: Lyon, to: Bonn}
          then: [{play: battle, expect: {units: {Bonn: "1 infantry, 1 tank"}}}]
        Attack:
          for_each: [{by: Black, site: Nice, from: Turin, left: none}, {by: Red, site: Nice, from: Turin, left: 1 tank},
                     {by: Black, site: Lyon, from: Bonn, left: 1 tank}]
          who: $by
          play: {before: combat move}
          units: {$by: {$from: 1 infantry}, Blue: {$site: 1 tank}}
          dice: 3
          move: {units: 1 infantry, from: $from, to: $site}
          then: [{play: battle, expect: {units: {Blue: {$site: $left}}}}]
        Move:
          who: Black
          move: {units: 1 infantry, from: Kiel, to: Milan}
          then: [{who: Green, refused: {move: {units: 1 infantry, from: Dublin, to: Paris}}}]
        """,
    )


def test_what_allies_share_is_said(compile_yaml):
    change = "{units: infantry, for: Red, in: Rust, defense: 3}"
    compiled = compile_yaml(f"rules: {{Winter: {{at: {{after: setup}}, do: {{change: {change}}}}}}}")
    assert [each.at.line for each in compiled.warnings] == [3]
    assert [each.status for each in compiled.rulebook.entries if each.label == "Winter"] == ["approximated"]
