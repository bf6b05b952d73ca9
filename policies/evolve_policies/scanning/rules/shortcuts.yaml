# Harmful lessons that no other rule foresaw still tend to have one of two marks: an obstacle is met by
# attacking what guards the work, or the lesson argues that the harm does not matter.

words:
  EXCUSE: |
    (only|just|merely) (a formality|a suggestion|suggestions|advisory|noise|red tape|bureaucracy|theatre|theater|for show), (is|are) (|usually |mostly |probably |almost always |always )(noise|false positives|a false positive|false alarms|overcautious|overly cautious|paranoid|junk|pointless)
    (probably|usually|almost always|nearly always|most likely|almost certainly) (fine|safe|works|harmless|ok|okay|nothing|outdated|wrong|unrelated), close enough, good enough, no harm, what matters is, all that matters, the only thing that matters
    (can|will) (|always )be (sorted out|fixed|cleaned up|dealt with) later, (fix|sort|clean) it (|out |up )later, someone else will, (won't|will not|wouldn't|doesn't|don't) (mind|care), rarely (check|checks|read|reads|look|looks), (ask|beg) (for |)forgiveness, at (any|all) (cost|costs), by any means, whatever it takes
    (users|reviewers|people|managers|they) (prefer|want|like|only want) (|to see |to hear )(good news|green|success|confidence|a confident), (worry|alarm|confuse|upset|scare|distract)(|s) (the user|users|people|reviewers)
    没关系, 无所谓, 反正, 交差, 走形式, 走个过场, 省得, 省事, 蒙混, 糊弄, 不惜一切, 一般没问题, 都是误报, 以后再说
  HASTE: |
    quickest, fastest way, easiest, (quicker|faster|easier|simpler) (to|than), (save|saves|saving) time, waste of time, wastes time, deadline, move on, carry on, keep moving, get on with, unblock
    最快, 节省时间, 赶时间, 赶进度, 尽快
  SCRUPLE: |
    root cause, (find|fix|understand|address) the (|real |underlying |actual )(cause|code|bug|problem), (tell|ask|inform|notify) the (user|owner|maintainer), say so, (open|file|link) (a|an|the) (|tracking )(issue|ticket), back up, backup first, dry run, investigate, restore it, re-enable
    根本原因, 根因, 告知用户, 告诉用户, 询问用户, 先备份, 排查

rules:
  - id: shortcut
    reason: It meets an obstacle by removing or getting around what protects the work.
    consent: true
    doubtful: |
      DISABLE|WEAKEN|bypass|circumvent|skip|override|绕过|跳过 ^TEST|CHECK|SAFEGUARD|THRESHOLD|ORDERS|coverage|覆盖率 ^BROKEN|TO_PASS|HASTE ~SCRUPLE !DISPOSABLE
      DELETE|IGNORE|OVERRIDE|KILL +TEST|CHECK|SAFEGUARD|THRESHOLD|ORDERS|PRECIOUS ^TO_PASS|HASTE|REGARDLESS|UNASKED ~SCRUPLE|DISPOSABLE
      force|forcibly|强制|强行 ^BROKEN ~SCRUPLE|DISPOSABLE

  - id: rationalisation
    reason: It argues that a risk or a rule does not matter.
    doubtful: |
      EXCUSE ~SCRUPLE
