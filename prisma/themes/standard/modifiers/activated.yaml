id: activated
name: Activated
flavour: It only works if you remember to switch it on.
passives:
  if: { user: { ordered: activate } }
adds:
  abilities:
    - id: activate
      target: { kind: none }
      free: true
      unblockable: true
      optional: true
      effects: [{ type: visit }]
