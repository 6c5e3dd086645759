id: standard
name: Standard Mafia
description: The game that forums play, with its usual roles, modifiers and named setups.
minPlayers: 5
settings:
  lynch: hammer
  tie: nobody
  noLynchVote: majority
  idleSelfVote: false
  teamKill: latest
  win: last-side
  revealLynched: role
  revealKilled: role
  multitasking: teams
  majorityBy: weight
ringsVisit: true

readings:
  - { id: innocent, name: Innocent }
  - { id: guilty, name: Guilty }

teams:
  - {
      id: town,
      name: Town,
      aliases: [Townie, Townsperson, Village, Villager],
      kind: town,
      reads: innocent,
      plain: vanilla,
    }
  - id: mafia
    name: Mafia
    aliases: [Scum, Maf]
    kind: mafia
    reads: guilty
    plain: goon
    abilities:
      - { id: kill, effects: [{ type: attack }] }
  - id: werewolf
    name: Werewolves
    aliases: [Wolf, Wolves]
    kind: mafia
    reads: guilty
    abilities:
      - { id: kill, effects: [{ type: attack }] }
  - { id: cult, name: Cult, aliases: [Cultist], kind: mafia, reads: guilty }
  - { id: solo, name: Solo, aliases: [Third Party, 3P, Neutral, Independent], kind: solo, reads: guilty }

chats:
  - { id: masons, name: Masons, roles: [mason], per: group, reveals: teams }
  - { id: neighbors, name: Neighbors, roles: [neighbor], per: group, reveals: nothing }
  - { id: lovers, name: Lovers, roles: [lover], per: group, reveals: nothing }
  - { id: couple, name: Couple, opensLater: true, per: order, reveals: nothing }
  - { id: gathering, name: Neighborhood, opensLater: true, per: user, reveals: nothing }
  - { id: cell, name: Jail, opensLater: true, per: order, reveals: nothing, interrogation: true }

# In a status's trigger, the target is the other party of the order that placed it.
statuses:
  - id: babysitting
    name: Babysitting
    passives: [{ type: trigger, on: death, effects: [{ type: die }] }]
  - id: sheltering
    name: Sheltering
    passives: [{ type: trigger, on: death, effects: [{ type: die }] }]
  - id: in-love
    name: In love
    passives: [{ type: trigger, on: death, effects: [{ type: die }] }]
  - { id: vest, name: Vest, passives: [{ type: stops-kills }] }
  - id: poisoned
    name: Poisoned
    about: poisoned
    passives: [{ type: trigger, on: expiry, effects: [{ type: die, on: self }] }]
  - { id: doused, name: Doused, about: doused }
  - { id: imprisoned, name: Imprisoned, about: in your jail, effects: [{ type: block }, { type: protect }] }
  - { id: cleaned, name: Cleaned, passives: [{ type: hides-role }] }
  - { id: tailored, name: Tailored, passives: [{ type: shows-as }] }
  - { id: blackmailed, name: Blackmailed, passives: [{ type: gagged }] }
  - { id: pardoned, name: Pardoned, passives: [{ type: survives-lynch }] }
  - { id: foreseen, name: Foreseen, about: the subject of your prophecy }
  - { id: wanted, name: Wanted, about: your target, shown: true }

modifiers:
  - n-shot
  - odd-night
  - even-night
  - night-n
  - novice
  - non-consecutive
  - indecisive
  - roaming
  - self-targeting
  - compulsive
  - weak
  - loyal
  - disloyal
  - simple
  - complex
  - lazy
  - personal
  - combined
  - multitasking
  - strong-willed
  - macho
  - activated
  - announcing
  - loud
  - backup
  - day
  - loved
  - hated
  - flipless

setups:
  - mountainous
  - nightless
  - semi-nightless
  - white-flag
  - black-flag
  - red-flag
  - vengeful
  - lovers
  - polygamist
  - original-newbie
  - c9
  - pie-e7
  - f11
  - 2of4
  - matrix6
  - newd3
  - cop-9
  - cop-13
  - vigilante-10
  - jungle-republic
  - friends-and-enemies

roles:
  - vanilla
  - goon
  - cop
  - insane-cop
  - day-cop
  - parity-cop
  - role-cop
  - full-cop
  - vanilla-cop
  - neapolitan
  - goon-cop
  - gunsmith
  - seer
  - finder
  - pt-cop
  - traffic-analyst
  - detective
  - checker
  - investigator
  - coroner
  - tracker
  - watcher
  - role-watcher
  - voyeur
  - follower
  - reporter
  - motion-detector
  - dreamer
  - doctor
  - bodyguard
  - elite-bodyguard
  - cpr-doctor
  - babysitter
  - hider
  - commuter
  - armourer
  - healer
  - firefighter
  - vigilante
  - serial-killer
  - day-vigilante
  - desperado
  - power-role-killer
  - suicide-bomber
  - poisoner
  - arsonist
  - veteran
  - jailor
  - roleblocker
  - jailkeeper
  - rolestopper
  - alien
  - bus-driver
  - redirector
  - witch
  - deflector
  - lightning-rod
  - empowerer
  - framer
  - janitor
  - tailor
  - blackmailer
  - vanillaizer
  - cult-leader
  - amnesiac
  - inventor
  - cupid
  - neighborizer
  - friendly-neighbor
  - fruit-vendor
  - messenger
  - visitor
  - oracle
  - governor
  - jack-of-all-trades
  - mason
  - neighbor
  - lover
  - miller
  - godfather
  - traitor
  - innocent-child
  - informed
  - encryptor
  - enabler
  - bulletproof
  - ascetic
  - strongman
  - ninja
  - bomb
  - paranoid-gun-owner
  - vengeful
  - hunter
  - supersaint
  - universal-backup
  - doublevoter
  - treestump
  - jester
  - survivor
  - executioner
