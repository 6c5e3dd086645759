id: piett
name: Admiral Piett
team: empire
dealt: drawn
purpose: You pin the Empire's enemies down with your fleet, and are lucky enough to survive one attack.
flavour: You owe your rank to standing slightly to one side.
passives:
  - { type: blockades, called: Imperial Fleet }
  - type: extra-life
    called: Lucky Survivor
    whenSpent: Once again, you were standing slightly to one side.
