id: backup
name: Backup
flavour: Your turn will come, and you hope that it does not.
abilities:
  requires: { count: { of: { is: named, life: dead, not: { is: user } }, atLeast: 1 } }
passives:
  if: { count: { of: { is: named, life: dead, not: { is: user } }, atLeast: 1 } }
