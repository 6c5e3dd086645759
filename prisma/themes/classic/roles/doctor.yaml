id: doctor
name: Doctor
aliases: [Doc, Medic]
team: town
dealt: always
purpose: You guess who will be attacked each night, and save them.
flavour: You still make house calls, and lately you make them before you are sent for.
abilities:
  - id: protect
    target: { self: true, repeat: not-twice }
    effects: [{ type: protect }]
