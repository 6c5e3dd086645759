id: activated
name: Activated
flavour: It only works if you remember to switch it on.
passives:
  # Those that matter by night. Any other would never work.
  types:
    [
      stops-kills,
      immune,
      strong,
      unseen,
      trigger,
      reads-as,
      unprotectable,
      hides-role,
      shows-as,
      extra-life,
      guards,
      retaliates,
      bodyguard,
    ]
  if: { user: { ordered: activate } }
adds:
  abilities:
    - id: activate
      target: { kind: none }
      free: true
      unblockable: true
      optional: true
      effects: [{ type: visit }]
