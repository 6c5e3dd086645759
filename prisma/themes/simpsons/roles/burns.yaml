id: burns
name: Mr Burns
aliases: [Monty, Monty Burns, Montgomery Burns, Mister Burns]
team: springfield
dealt: drawn
purpose: You hunt the Mafia with Smithers, who talks with you in private and would die in your place.
flavour: Organised crime offends you. It is so small, and somebody else owns it.
