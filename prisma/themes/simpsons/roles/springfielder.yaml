id: springfielder
name: Springfielder
aliases: [VT, Vanilla, Vanilla Townie, Townie]
team: springfield
flavour: You are in the back of every crowd in this town, and you brought your own torch.
