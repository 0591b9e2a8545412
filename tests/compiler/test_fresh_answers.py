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
