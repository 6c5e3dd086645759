id: springfielder
name: Springfielder
aliases: [VT, Vanilla, Vanilla Townie, Townie]
team: springfield
purpose: You find the Mafia by reading what people say, and vote them out.
flavour: You are in the back of every crowd in this town, and you brought your own torch.
