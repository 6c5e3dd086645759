id: doctor
name: Doctor
aliases: [Doc, Medic]
team: town
dealt: always
purpose: You guess who will be attacked each night, and save them.
flavour: You keep a packed bag by the door and your boots beside the bed.
abilities:
  - id: protect
    target: { self: true }
    effects: [{ type: protect }]
