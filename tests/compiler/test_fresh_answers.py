"""A condition sees all that came before it."""


def test_a_test_sees_what_a_raw_trigger_did(plays):
    plays(
        """
        flags: {seen: false}
        attachments:
          players:
            Red:
              conditionAttachment_yes: {switch: true}
              conditionAttachment_open: {switch: false}
              triggerAttachment_land: {conditions: conditionAttachment_yes, uses: 0, placement: "Turin:tank"}
              triggerAttachment_open:
                conditions: conditionAttachment_yes
                uses: 0
                playerAttachmentName: "conditionAttachment_open:RulesAttachment"
                playerProperty: "true:switch"
        rules:
          Early:
            who: Red
            at: {before: purchase}
            when: {any: [{has_units: {in: Turin}}, {raw: conditionAttachment_open}]}
            do: [pay: 1]
          Fire: {at: {before: purchase, of: Red}, do: [activate: [triggerAttachment_land, triggerAttachment_open]]}
          Units: {who: Red, at: {before: purchase}, when: {has_units: {in: Turin}}, do: [pay: 100]}
          Switch: {who: Red, at: {before: purchase}, when: {raw: conditionAttachment_open}, do: [pay: 1000]}
          Untimed: {who: Red, when: {has_units: {in: Turin}}, do: [pay: 20]}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {money: 1130}}",
    )


def test_a_raw_condition_sees_what_a_rule_did(plays):
    plays(
        """
        attachments:
          players:
            Red:
              conditionAttachment_alps: {directOwnershipTerritories: "1:Alps"}
              conditionAttachment_outer: {conditions: conditionAttachment_alps}
        rules:
          Early: {who: Red, at: {before: purchase}, when: {raw: conditionAttachment_outer}, do: [pay: 1]}
          Take: {at: {before: purchase, of: Red}, do: [transfer: {territories: Alps, to: Red}]}
          Late: {who: Red, at: {before: purchase}, when: {raw: conditionAttachment_outer}, do: [pay: 100]}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {money: 110}}",
    )


def test_has_ever_remembers_set_up_and_what_held_between_rules_and_actions(plays):
    plays(
        """
        flags: {a: false, b: false}
        actions:
          Raise: {by: Red, do: [set: a]}
          Lower: {by: Red, do: [clear: a]}
        rules:
          Cede: {at: {after: setup}, do: [transfer: {territories: Turin, to: Blue}]}
          Up: {at: {after: setup}, do: [set: b]}
          Down: {at: {after: setup}, do: [clear: b]}
          Held: {who: Red, at: {after: place}, when: {has_ever: {controls: Turin}}, do: [pay: 100]}
          Ruled: {who: Red, at: {after: place}, when: {has_ever: {flag: b}}, do: [pay: 20]}
          Acted: {who: Red, at: {after: place}, when: {has_ever: {flag: a}}, do: [pay: 1000]}
        """,
        """
        acted: {who: Red, act: [Raise, Lower], play: place, expect: {money: 1130}}
        idle: {who: Red, play: place, expect: {money: 130}}
        """,
    )


def test_figures_follow_options_and_changes(plays):
    plays(
        """
        territories: {Turin: {options: {production: 10}}}
        units: {infantry: {options: {attack: 5}}, tank: {attack: 2}}
        rules:
          Boom: {at: {after: setup}, do: [change: {territories: Nice, options: {production: 10}}]}
          Bust:
            at: {after: round}
            do: [change: {territories: Nice, options: {production: 1}}, change: {units: infantry, options: {attack: 2}}]
          Rich: {who: Red, at: {before: purchase}, when: {territory_value: {at_least: 9}}, do: [pay: 100]}
          Strong:
            who: Red
            at: {before: purchase}
            when: {has_units: {at_least: 5, by: attack, in: Milan}}
            do: [pay: 100]
          Blue rich: {who: Blue, at: {before: purchase}, when: {territory_value: {at_least: 15}}, do: [pay: 100]}
        """,
        """
        options: {who: Red, play: turn, expect: {money: 227, territory_value: {exactly: 17}}}
        a later key wins: {expect: {abilities: {tank: {attack: 2}}}}
        change: {who: Blue, play: turn, expect: {money: 128, territory_value: {exactly: 18}}}
        changed back:
          play: round
          expect: {who: Red, has_units: {exactly: 2, by: attack, in: Milan}}
          then: {play: round, expect: {gained: {Red: 117, Blue: 9}, who: Blue, territory_value: {exactly: 9}}}
        """,
        parent="units: {tank: {options: {attack: 4}}}",
    )


def test_a_walk_into_empty_land_is_no_attack(plays):
    plays(
        """
        rules:
          Fought: {who: Red, at: {after: battle}, when: {attacked: {in: Nice}}, do: [pay: 100]}
          Entered: {who: Red, at: {after: battle}, when: {attacked: {in: Nice, even_unopposed: true}}, do: [pay: 1]}
        """,
        """
        t:
          for_each:
            - {guard: none, money: 11, fought: {not: {attacked: {in: Nice}}}}
            - {guard: 1 factory, money: 11, fought: {not: {attacked: {in: Nice}}}}
            - {guard: 1 infantry, money: 111, fought: {attacked: {in: Nice}}}
          who: Red
          units: {Red: {Turin: 1 tank}, Blue: {Nice: $guard}}
          dice: {Red: 1, others: 6}
          move: {units: 1 tank, from: Turin, to: Nice}
          play: battle
          expect: {money: $money, all: $fought}
        """,
    )


def test_rules_of_different_moments_do_not_share_a_stale_part(plays):
    plays(
        """
        flags: {a: false, b: false}
        rules:
          Look: {at: {before: purchase, of: Red}, when: {flag: a}, do: [pay: {for: Red, amount: 1}]}
          Raise: {at: {before: purchase, of: Red}, do: [set: a]}
          Later: {at: {before: purchase, of: Blue}, do: [set: b]}
          Blue asks: {who: Blue, at: {before: purchase}, when: &either {any: [{flag: a}, {flag: b}]}, do: [pay: 10]}
          Both ask: {at: {before: purchase, of: [Red, Blue]}, when: *either, do: [pay: {for: Red, amount: 100}]}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {money: 110}}",
    )
