name: Bug report
description: Something went wrong in Foundry, or in the pennetra command.
body:
  - type: textarea
    id: what
    attributes:
      label: What happened
      description: What did you do, what did you expect, and what did you see? Say whether you were the GM or a player.
    validations:
      required: true
  - type: textarea
    id: self-check
    attributes:
      label: The self-check's report
      description: >-
        As the GM, choose Configure Settings → Pennetra → Open the self-check, then Run the checks and Copy the report.
        It lists your versions, modules and browser, and nothing of your campaign.
        If you can't run it, say why, and give your versions of Pennetra and Foundry.
      render: text
    validations:
      required: true
  - type: textarea
    id: errors
    attributes:
      label: Errors
      description: Any red lines in the browser's console (F12), or what the command printed.
      render: text
