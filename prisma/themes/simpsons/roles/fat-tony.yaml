id: fat-tony
name: Fat Tony
team: mafia
dealt: drawn
flavour: You run a social club for legitimate businessmen. Business is brisk.
