id: 2of4
name: 2of4
aliases: [Two of Four]
description: The town gets two different ones of Cop, Doctor, Jailkeeper and a plain townsperson.
seats: 9
cast: [role-cop@mafia, goon]
draws:
  - pick: 2
    oneOf:
      - cast: [cop]
      - cast: [doctor]
      - cast: [jailkeeper]
      - cast: [vanilla]
