id: fat-tony
name: Fat Tony
team: mafia
dealt: drawn
purpose: You pass for an honest citizen by day, and help the Mafia to choose a victim each night.
flavour: You run a social club for legitimate businessmen. Business is brisk.
