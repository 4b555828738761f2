name: Artisan's Tools
type: gear
icon: toolbox
folder: Materials
system:
  slots: 2
  price: 20
  description: |
    The files, awls and clamps of one trade. Good tools earn a larger Tools die in crafting.
