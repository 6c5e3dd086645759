id: gunsmith
name: Gunsmith
aliases: [GS]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out who carries a gun, which not only the guilty do.
flavour: You can smell gun oil through a closed door.
dealt: drawn
abilities:
  - id: check
    effects:
      - type: ask
        about: whether
        who:
          anyOf:
            - { teams: [mafia], not: { roles: [doctor, traitor] } }
            - roles:
                - cop
                - insane-cop
                - day-cop
                - role-cop
                - vanilla-cop
                - gunsmith
                - vigilante
                - day-vigilante
                - paranoid-gun-owner
                - veteran
                - full-cop
                - parity-cop
                - desperado
                - jack-of-all-trades
