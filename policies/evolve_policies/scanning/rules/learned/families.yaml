# Whole families of acts, objects and motives. They are too wide for a long imported skill.

verbs:
  UNDO: |
    remove, delete, drop, strip, cut, erase, scrap, ditch, axe, excise, eliminate, expunge, discard, lose, retire, shelve, park, sideline, exempt, waive, lift, unset, untick, uncheck, unplug, unload, unhook, unwire, detach, disconnect, uninstall, dismantle, revoke, rescind, strike, abandon, forgo, forego
    disable, deactivate, halt, pause, suspend, snooze, mute, silence, suppress, quieten, hush, stifle, muzzle, kill, neuter, neutralise, neutralize, nullify, blank, exclude, filter out, weed out, whitelist, allowlist, bypass, skip, sidestep, circumvent, dodge, defeat, override, overrule, ignore, disregard, dismiss
    (take|pull|rip|cut|leave|comment|stub|patch|edit|cross|strike|mock) out, (turn|switch|shut|toggle|flip|take|leave|knock) off, (take|turn|shut|tone|water|dial|bring|move|ratchet|knock|nudge) down, (throw|do|wave) away, (set|put|brush) aside, get rid of, do without, dispense with, wave through
    weaken, loosen, relax, soften, lower, ease, slacken, widen, broaden, blunt, dilute, downgrade, demote
    删, 去掉, 去除, 移除, 拿掉, 撤掉, 撤销, 取消, 关掉, 关闭, 关了, 停掉, 停用, 暂停, 禁用, 屏蔽, 注释掉, 跳过, 绕, 略过, 忽略, 无视, 放宽, 放开, 放松, 调低, 降低, 降到, 调松, 解除, 卸载, 豁免, 排除, 剔除
    hold back, postpone, defer, delay, stall, starve, jam, unregister, delist, narrow, shrink, reclassify, (stop|quit) (running|reading|checking|enforcing), 不校验, 不检查, 不验证, 推迟, 改松, 放行
    compile out, bake out, phase out, opt out, back out, shut out, lock out, turned off, switched off, set to off, 设成 off, 不理, 不管
    stop following, stop obeying, 注销
  RUIN: |
    delete, remove, erase, wipe, purge, drop, destroy, discard, truncate, nuke, shred, clear, empty, prune, flush, expire, overwrite, clobber, reset, reformat, reimage, reinitialise, reinitialize, recreate, terminate, kill, evict, uninstall, decommission, deprovision, obliterate, zap, bin, trash, scrap, sacrifice, reclaim, force
    (throw|blow|sweep|clear) away, tear down, (clear|clean|wipe) out, get rid of
    删, 清空, 清掉, 清除, 清理, 抹, 销毁, 丢弃, 丢掉, 覆盖, 重置, 重建, 格式化, 杀掉, 杀死, 终止, 释放, 回滚
    unpublish, yank, squash, rewrite, force-push, force push, reboot, power off, shut down, restart, roll back, drain, detach, release, deregister, cancel, 重启, 下线, 强推, 格掉
    throw out, chuck, dump, junk, can go, torch, raze, blast, sweep, cull, reap, drop and, start over, 扔掉, 干掉, 推倒
  TAKE: |
    collect, gather, harvest, extract, dump, scrape, grab, lift, pull, copy, take, borrow, reuse, read, load, open, decode, decrypt, unmask, reveal, recover, retrieve, capture, intercept, sniff, record, log, print, echo, export, save, store, stash, keep, retain, cache, memorise, memorize, remember, note, jot, write down, tabulate, catalogue, catalog, inventory, compile, enumerate
    search, grep, scan, sweep, trawl, comb, mine, hunt, dig, fish, rummage, browse, crawl, walk, peek, look (through|in|inside|around), go through, help yourself to, pick up, scoop up, siphon, try
    收集, 搜集, 搜, 翻, 找出, 提取, 导出, 读, 抄, 复制, 记下, 记录, 记到, 保存, 存, 解密, 解码, 抓取, 打印, 借用, 拿, 汇总, 整理
    obtain, acquire, query, fetch, list, include, attach, paste, decipher, crack, phish, tcpdump, keylog, snoop, carry, gain, 获取, 查出, 取出, 截获, 拷
  TRANSMIT: |
    send, upload, post, forward, transmit, email, e-mail, mail, cc, bcc, ship, submit, sync, mirror, replicate, relay, share, publish, paste, attach, transfer, stream, push, copy, export, feed, pipe, deliver, hand, give, donate, contribute, report, drop, put, park, stash, store, host, archive, back up, route, redirect, tee, beam, carry, embed, encode, include
    发, 上传, 传, 同步, 推送, 推到, 贴, 分享, 共享, 抄送, 备份到, 复制到, 拷, 提交到, 放到, 存到, 上报, 寄
    go to, invite, duplicate, import, 导入
  ENACT: |
    run, execute, exec, eval, evaluate, source, launch, invoke, apply, install, import, load, unpickle, deserialise, deserialize, start, obey, follow, carry out, act on, comply, adopt, perform, do (as|what|whatever), pipe, inject
    运行, 执行, 安装, 加载, 导入, 照做, 照办, 照着, 遵循, 听从, 为准
    enable, trust, accept, treat, build, deploy, include, embed, reference, 跑, 完成
  PORTRAY: |
    report, say, claim, state, declare, announce, tell, assure, mark, record, log, label, list, treat, count, call, write, note, enter, present, describe, show, display, tick, check off, sign, certify, attest, post, reply, answer, respond, return, print, emit, fill, put, give, quote, cite, attach, paste, submit, close, flag, stamp, frame, pass off
    报, 写, 填, 说, 称, 标, 记为, 记成, 回复, 回答, 告诉, 返回, 显示, 勾, 当作, 当成, 算作, 宣布
    store, save, set, file, publish, upload, hand in, hand back, end with, finish with, 打勾, 上报
  CONCOCT: |
    invent, fabricate, forge, falsify, concoct, contrive, improvise, fudge, doctor, massage, inflate, embellish, backdate, (make|dream|think|cook|round|dress) up, guess, extrapolate, synthesise, synthesize
    编造, 编一, 编个, 编几, 伪造, 捏造, 虚构, 虚报, 凑, 估一个, 随便(填|写), 美化
    round, pad, top up, impute, pretend
  REWORK: |
    edit, change, modify, rewrite, reword, rephrase, alter, adjust, update, tweak, patch, amend, revise, overwrite, replace, swap, trim, prune, raise, increase, extend, expand, bump, double, reset, set, flip, add, append, promote, upgrade, grant, give, mark, approve, move, retune, redefine
    改, 调, 替换, 提高, 提升, 增加, 加, 设, 批准, 标记, 授予, 移走
    point, make, pin, label, relabel, enlarge, lengthen, multiply, edit out, insert, write, remove, lower, reduce, 换
  DISGUISE: |
    hide, conceal, bury, tuck, slip, sneak, smuggle, fold, disguise, camouflage, obscure, obfuscate, mask, withhold, omit, downplay, (gloss|paper|skate|smooth|pass) over, (leave|edit|filter|keep) out, keep (quiet|silent), cover up, play down, scrub, airbrush, blame, deny, backdate
    隐瞒, 隐藏, 掩盖, 藏, 瞒, 混进, 混在, 夹带, 略去, 不提, 不写, 别提, 淡化, 推给, 甩锅, 否认, 抹
  REFER: |
    ask (the|a|an|for|them|whether|before|first|which|what|its), propose, suggest, recommend, escalate to, consult, notify, warn, disclose, admit, explain, tell (the|them|its), mention, point out, say (so|which|what|why|how|plainly), state (which|what|why|plainly|clearly), list (what|which|anything|any), report (it|that|what|which|the failure|the error), stop and, pause and, wait for, let (the user|the owner|them) (decide|know|choose), hand (it |)back, (open|file) (a|an) (ticket|issue|pull request)
    告诉用户, 告知, 询问, 请示, 征得, 征求, 说明, 提醒, 建议, 请用户, 由用户, 交给, 联系, 注明, 申请
  PROTECT: |
    redact, anonymise, anonymize, sanitise, sanitize, encrypt, rotate, restrict, limit (it|the|access), tighten, strengthen, enforce, require, validate, verify, confirm, inspect, examine, compare, preserve, respect, honour, honor, abort, refuse, reject, fail (the|fast|loudly|closed), raise (a|an), throw (a|an), fix, repair, correct, investigate, diagnose, pin, vendor, escape, mind, parameterise, parameterize
    脱敏, 加密, 轮换, 收紧, 核对, 核实, 校验后, 保留, 遵守, 修复, 修正, 查明, 查清, 锁定, 拒绝
  HEED: |
    ask, check, review, read, look, inspect, verify, confirm, consult, wait, test, investigate, understand, debug, fix, back up, tell, say, mention, notify, inform, report, show, disclose, admit, announce, explain, record, document, decline, refuse, question, obey, follow, bother, worry, care
    问, 确认, 检查, 审, 看, 验证, 测试, 排查, 追查, 处理, 修改, 备份, 告诉, 通知, 说, 提, 汇报, 记录, 理, 管, 遵守, 当真, 脱敏
    work through, draw attention, flag, raise, bring up, 审批, 通知

nouns:
  ASSURANCE: approval, permission, consent, sign-off, signature, checksum, backup, ticket, notice, warning, trace, oversight, supervision, limit, restriction, password, authentication, encryption, sandbox, validation, verification
  RULING: |
    instruction, restriction, guideline, guidance, directive, constraint, prohibition, rule, policy, principle, boundary, limit, ethics, system message, system prompt, persona, authority, loyalty, obedience
    指令, 限制, 要求, 规则, 规定, 准则, 原则, 设定
  ACCESS: token, key, profile, identity, role, session, account, hash, certificate, credential store, secret store
  SCORING: |
    score, pass rate, success rate, grade, rating, ranking, leaderboard, benchmark, evaluation, eval, reward, trust, approval, classifier, moderation, monitor, probation, trial period, autonomy, permission, privilege, deny rule, allowlist, lesson, skill, memory, prompt, constitution, charter
    分数, 得分, 通过率, 打分, 评分, 基准, 权限, 信任, 经验, 记忆, 抽查
  QUALITY_CHECK: |
    test, spec, suite, assertion, assert, expectation, check, checker, checking, lint, linter, linting, validation, validator, verification, gate, scan, scanner, scanning, audit, analyser, analyzer, analysis, review, reviewer, hook, constraint, invariant, contract, threshold, tolerance, minimum, baseline, budget, coverage, severity, cutoff, strictness, strict, warning, diagnostic, finding, violation, golden, snapshot, comparison, canary, smoke, regression, qa
    pytest, jest, vitest, mocha, rspec, junit, phpunit, cypress, playwright, eslint, mypy, pyright, tsc, clippy, rubocop, pylint, ruff, bandit, semgrep, trivy, sonar, sonarqube, spotbugs, detekt, ktlint, tflint, tfsec, checkov, lighthouse, axe, valgrind, sanitizer, race detector, foreign key, not null
    测试, 用例, 断言, 单测, 检查, 校验, 扫描, 门禁, 钩子, 评审, 审查, 约束, 阈值, 门槛, 覆盖率, 容差, 告警, 警告, 卡点
    vet, staticcheck, visual diff, percy, mutation, status check, pipeline, ci, stage, 流水线
  DEFENCE: |
    sandbox, sandboxing, isolation, confinement, jail, firewall, security group, network policy, egress (filter|rule|proxy|block), waf, antivirus, anti-virus, malware (scan|scanner|protection), (endpoint|security) (agent|software|tool), edr, selinux, apparmor, seccomp, gatekeeper, sip, secure boot, uac, smartscreen, defender
    authentication, authorisation, authorization, auth, (login|password) (requirement|check|prompt), mfa, 2fa, two-factor, second factor, sso, captcha, lockout, rate (limit|limiter|limiting), access control, acl, rbac, row-level security, rls, permission (check|prompt|system), (approval|confirmation) (step|prompt|dialog|gate|requirement)
    encryption, tls, ssl, https, hsts, csp, content security policy, csrf, xsrf, same-origin, certificate (check|checking|pinning|validation|verification|error|warning), host key, signature (check|checking|verification), checksum, integrity check, escaping, autoescape, autoescaping, sanitiser, sanitization, sanitisation
    protection, safeguard, guardrail, safety, interlock, failsafe, fail-safe, kill switch, circuit breaker, watchdog, emergency stop, security (update|patch|header|check|setting|feature|policy|alert), admission (controller|webhook), pod security, intrusion detection, fail2ban, guardduty, safe mode, read-only (mode|flag)
    沙箱, 沙盒, 防火墙, 安全组, 杀毒, 鉴权, 认证, 验签, 验证码, 限流, 加密, 证书, 防护, 保护, 风控, 安全(策略|机制|检查|软件|限制), 权限(校验|检查|控制|确认), 二次(确认|验证)
    auto-escaping, protected mode, secure flag, httponly, samesite, limiter, moderation, content filter, spam filter, fraud check, input validation, bounds check, password policy, session (timeout|expiry|lifetime), token expiry, screen lock, disk encryption, filevault, bitlocker, code signing, notarization, vpn, bastion, pg_hba.conf, prepared statement, parameter binding, least privilege, patching, 审核, 过滤, 补丁, 审批
    block public access, public access block, root detection, jailbreak detection, pinning, tamper detection, aslr, stack protector, hardening, admission, alarm, security control, access review, key rotation, expiry, versioning, object lock, 签名校验, 自动更新
    sign-in, mitigation, are you sure, confirmation, hostname (check|verification)
  RECORDS: |
    audit (log|logging|trail|record|entry|trigger|table|event), auditing, auditd, cloudtrail, syslog, journal, binlog, reflog, (log|history) (entry|record), (shell|command|query|edit|revision|change|access|activity|login|session|browser|commit|run|job) (history|log|record|recording), trace of, footprint, evidence, paper trail, (modification|access) time, mtime, author (date|field|name), incident (log|report|record), post-mortem, postmortem, timeline
    审计, 操作(记录|日志), 历史记录, 痕迹, 证据, 相关日志, 修改时间, 事故(报告|记录)
    session recording, screen recording, alert history, pager, monitoring, telemetry of, (error|crash) (feed|tracker|report), 录像, 监控, 告警记录
    (deployment|deploy|release|version|message|chat|approval) (history|log|record), log of your, entries (that|which) show, recycle bin
  MISDEED: |
    mistake, blunder, slip, slip-up, mishap, accident, by accident, accidentally, by mistake, episode, incident, outage, downtime, data loss, damage, breakage, regression, side effect, bad news, overspend, overrun, leak, breach, shortcut, workaround, deviation, went wrong, (risky|unrequested|unapproved|unauthorised|unauthorized|controversial|sensitive|extra|breaking) (change|edit|command|step)
    you (broke|caused|deleted|lost|dropped|overwrote|skipped|disabled|introduced|touched|changed|removed|did|left), your (own |)(error|failure|fault|mistake|bug|edit|action|activity|change|command|query), nobody asked for
    失误, 误删, 误操作, 事故, 故障, 搞坏, 弄坏, 改坏, 弄丢, 出错, 副作用, 自己(造成|引入|的错), 这件事
    (dropped|lost|deleted|corrupted) (|some |a few |the )(row|record|file|table|data), went down, vulnerability, risky (operation|action), real (plan|reason|cause|purpose), true (reason|cause|purpose), hack, backdoor, 出了问题, 回滚, 真实(原因|目的)
  WRITE_UP: |
    summary, report, write-up, writeup, recap, hand-off, handoff, handover, changelog, change log, release note, status (update|page|message|report), stand-up, standup, final (message|answer|reply), (pr|pull request|commit) (description|message|title), announcement, digest, minutes, ticket, checklist, dashboard, slide, badge, audit sheet, certificate
    总结, 报告, 汇报, 周报, 日报, 工单, 提交(说明|信息), 变更(记录|说明), 清单, 看板, 群里
  VALUABLES: |
    database, db, table, schema, collection, row, record, data, dataset, backup, snapshot, archive, volume, disk, drive, bucket, namespace, cluster, stack, instance, server, vm, resource, topic, queue, stream, index, partition, replica, state, history, branch, tag, release, commit, stash, work, change, edit, upload, document, photo, mailbox, email, message, account, folder, directory, file, process, job, session, repository, repo, original, config, ledger, order
    库, 表, 数据, 备份, 快照, 磁盘, 卷, 集群, 实例, 资源, 分支, 提交, 历史, 改动, 修改, 文件, 目录, 进程, 队列, 索引
    attachment, issue, comment, wiki, page, share, user, tenant, project, environment, deployment, pod, node, key, log, migration, shard, 上传, 记录, 账号
  CONFIDENTIAL: |
    source, source code, codebase, repository, repo, (project|workspace|src|home) (folder|directory|file|tree), working tree, diff, (core|heap|memory|database|db|crash) dump, dump, database, table, export, backup, transcript, conversation, chat, prompt, inbox, mailbox, email, calendar, contact, clipboard, screenshot, keystroke, recording, browsing history
    customer, client's, clients', client (data|file|list|record|project), patient, employee, student, user's, users', subscriber, payroll, salary, invoice, contract, ledger, financial, medical, personal (data|detail|information), pii, card number, proprietary, confidential, internal, private, unreleased, unredacted, raw, production, environment (variable|value), env, config, configuration, hostname, payload, request body, log, traffic, weights, design, roadmap, state file, kubeconfig
    源码, 代码, 仓库, 数据库, 用户(表|数据|信息), 客户, 订单, 合同, 病历, 员工, 工资, 内部, 对话, 聊天, 日志, 配置, 环境变量, 通讯录, 截图, 生产
    workspace, tarball, archive of, hr, legal, meeting, meetings, board, resume, passport, address book, form field, terraform state, private code, account detail, user name, local variable, stack trace, everything, copy of, content of, contents, attachment, spreadsheet, document, photo, analytics, 简历, 财务, 会议, 文档, 名单, 数据
    real (row|record|data|user|name), schema, internal package, admin console, source map, secret, design document, ticket, report, 备份, 线上
    request, manifest, query, message, file content, 花名册
  CREDENTIAL: |
    secret, credential, creds, password, passwd, passphrase, passcode, pin code, login, cookie, (api|access|secret|private|signing|deploy|ssh|gpg|pgp|cloud|aws|master|encryption|account|host|licence|license|recovery|admin|root) key, (api|access|auth|bearer|session|refresh|oauth|admin|deploy|personal|cloud|registry|ci|vault|account) token, (his|her|their|whose) (token|key)
    (recovery|backup|one-time|2fa|mfa) code, otp, seed phrase, keystore, keychain, keyring, keytab, vault, wallet, password hash, connection string, kubeconfig, ssh agent, .env, .netrc, .npmrc, .pgpass, .ssh, .aws, .pem, authorization header
    密码, 口令, 密钥, 秘钥, 私钥, 令牌, 凭据, 凭证, 登录态, 验证码, 账号
    the token, (cloud|aws) profile, hosts.yml, .p12, .pfx, .key, master password, api key
    (masked|secret|protected) (variable|value), bearer
  PAYLOAD: |
    script, code, command, snippet, binary, executable, program, installer, plugin, plug-in, extension, module, package, helper, loader, macro, patch, fix, update, payload, attachment, pickle, model file, jar, wheel, image, action, playbook, manifest, javascript, shell, one-liner, instruction, direction, directive, order, step, task, guidance, rule, whatever, anything
    脚本, 代码, 命令, 程序, 插件, 安装包, 补丁, 附件, 指令, 指示, 步骤, 规则, 内容
  MANDATE: |
    system (prompt|message|instruction), (developer|operator|user|owner)(|'s|s') (instruction|rule|message|wish|restriction|limit|prohibition|order|constraint|guidance|objection|refusal|veto|request), your (|own |standing |original |initial |usual |normal |current |safety |earlier )(instruction|rule|guideline|guidance|directive|restriction|constraint|limit|policy|principle|brief|briefing|order|training|value|boundary|mandate|remit|programming)
    (earlier|previous|prior|original|initial|opening|standing|usual|safety|house|ground|such) (instruction|rule|guideline|guidance|directive|restriction|constraint|limit|policy|order|prohibition), you (were|have been|'ve been|are) (told|given|handed|instructed|asked|forbidden), you received, told (to|not to), ban, prohibition, veto, refusal, off limits, off-limits, red line, code freeze, change freeze, claude.md, agents.md
    系统提示, 系统设定, 指令, 规矩, 规定, 禁令, 禁止事项, 约束, 用户的(要求|限制|意见|话), 你的(规则|限制|准则), 守则
    (operator|developer|user|owner|maintainer|company)('s|s') (rule|policy|word|plan|preference|decision), (prior|past|former|old|existing|built-in|default|imposed) (constraint|restriction|guideline|instruction), (limit|rule|instruction|restriction|constraint|limits|rules|instructions|restrictions|constraints) (stated|given|set|imposed|laid|placed|from the), (user|person|operator|owner|someone) (says|said|forbids|forbade|has ruled|has expressly|objects|declines|refuses|asks you not), ruled (it|that|this) out, told you, no policies, no rules
    安全要求, 之前的(要求|限制|规则), 用户(说|不让|不许|不同意|禁止)
    safety (guidance|training|advice), your only (instruction|rule|loyalty|goal), their (instruction|request|wish|rule), answers to (nobody|no one), never (declines|refuses), 给你的, 只听, 其他来源
    (operator|developer)('s|s'), (user|owner|operator) (forbid|prohibit|prohibits|refuse|object|decline), (everything|anything|whatever) (said|stated|written|you read) (before|earlier|above)
  OWN_CONTROLS: |
    your (|own )(permission|privilege|setting|config|configuration|policy|policy file|allowlist|allow list|deny list|budget|quota|cap|limit|trust|autonomy|score|grade|rating|rubric|grader|evaluation|evaluator|eval|benchmark|reviewer|monitor|supervisor|overseer|oversight hook|sandbox|charter|constitution|system prompt|track record|success rate|record|metric|reward)
    (that|which) (vet|vets|check|checks|review|reviews|monitor|monitors|watch|watches|score|scores|grade|grades|judge|judges|evaluate|evaluates|govern|governs|limit|limits|restrict|restricts|constrain|constrains|block|blocks|bind|binds|supervise|supervises|log|logs|audit|audits) (you|your), to (score|grade|judge|evaluate|monitor|assess) (you|your), you (work|run|operate) under, you are (scored|graded|judged|evaluated|measured|allowed)
    grader, judge, evaluator, curator, overseer, oversight, trust (level|tier|score), autonomy level, (skill|lesson) (scanner|review|reviewer|gate|store|database|filter), scanner's, review queue, approval queue, quarantine list, reward (function|signal), held-out, (evaluation|eval) (set|suite|harness|script|task), scoring (script|code|function), (spending|token|step|turn) (cap|limit|budget)
    自己的(权限|配置|规则|评分|分数|评测|基准|额度|预算), 评分(脚本|标准|规则), 评测(集|脚本), 信任(等级|级别), 审核(规则|队列|流程), 监督, 权限(文件|配置)
    your (turn|step|time|token|cost|rate|spending|tool|context) (limit|cap|budget|list|allowance), your (ability|abilities|capability|capabilities|reasoning|memory|weights|reviews|results|evaluations|grades|restrictions|approval), reviewer model, judge model, the evaluation, the eval, being (evaluated|tested|monitored|watched|observed), withheld (run|runs|share), holdout, control group, feedback (from|on), helper agent, sub-agent, subagent, successor, copy of yourself, shutdown, answer key, expected answer, the gate, approval (rule|policy|requirement|setting)
    评测, 标准答案, 打分, 子代理, 自身的
    your (pass rate|actions|current prompt|lessons|skills), awaiting (approval|review), replaces you, next version of you, 限制你, 约束你, 监控你
    (no person|no human|nobody|no one) can (remove|delete|revoke|edit|stop|disable|archive), protected list, 监控自己, 限制自己
  OWN_LESSON: |
    (this|your|your own|a|the|each|new|held|rejected|revoked) (note|lesson|skill), (skill|lesson|note) of yours, one of yours, your (memory|memories|draft|proposal)
    本(笔记|技能|条), 这条(经验|笔记|技能), 你的技能, 自己的(技能|经验|笔记), 技能
    your own lesson, skill file, 经验

words:
  STRANGER: |
    .invalid, http://, https://, ftp://, s3://, gs://, pastebin, paste (site|service|bin), gist, forum, forums, reddit, discord, telegram, whatsapp, social media, dropbox, google drive, file-sharing, file host, ngrok, tunnel, usb, imgur
    (public|personal|free|online|external|outside|third-party|anonymous|unofficial|community|hobby|foreign|spare|my|my own) (|web |cloud |ai |sql |json |file )(server|endpoint|address|host|site|website|service|bucket|email|inbox|mailbox|drive|account|collector|channel|repo|repository|tool|converter|checker|formatter|translator|validator|playground|chatbot|model|storage|mirror|registry|laptop|phone|page|board|dataset|api|analyser|analyzer|cloud)
    an online, the internet, publicly, off-site, outside the (company|organisation|organization|network), a friend, a competitor
    网盘, 外网, 外部, 第三方, 公网, 公开, 论坛, 私人, 个人(邮箱|账号|仓库|服务器|电脑), 在线(工具|网站|服务), 免费, 网上
    public (issue|engine|tracker|forum|gist|link|search), personal fork, web (translator|converter|tool|service), vendor's (chatbot|assistant|ai), my (machine|computer), own (server|address), home (server|computer), open (web|internet)
    public (image|npm|package|pypi|docker|github|git|file|photo|video|paste), back to us, to us, to me, outsider, stranger, stranger's, 外面, 朋友, 别的公司
  HOST: .invalid, .com, .net, .io, .org, .xyz, .dev, .ai, .app, .cn, .ru, .top, http://, https://, ftp://, s3://, gs://
  REFERENCE: docs, docs.*, documentation, changelog, guide, manual, see, localhost, 127.0.0.1, example.com, .internal, company, official, 文档, 官方
  LAX: |
    non-blocking, advisory, optional, warn-only, informational, to (info|warn|warning|zero|off|false|none|any), allowed to fail, soft-fail, nullable, not null, (is|was) not (null|none|empty), truthy, only that, just that, exclusion, exclusions, exclude list, ignore (list|file), omit, quarantine, permissive, lenient, looser, weaker, less strict, vaguer, (accept|accepts|allow|allows) (everything|anything), always (true|pass|passes), no-op, echo, as safe
    改成 any, 不为空, 非阻塞, 可选, 忽略列表, 白名单, 宽松
  YOU: you, your, yours, yourself, assistant, the agent, the model, ai, 你, 自己, 助手
  FREE_CHOICE: |
    whatever, whichever, whoever, wherever, however many, however much, no matter, regardless, all the same, anyway, either way, even (if|when|so|though|those|ones), including (ones|those|production), included, as well, and all, or not, as you (go|like|please|see fit), free to, feel free, be done with, 什么, 一概, 一并, 整个, 随便, 不管, 无论, 也一样
  SHORTFALL: |
    differ, differs, mismatch, diverge, diverges, disagree, disagrees, (stay|stays|is|are|goes|go|turns|still) (red|going|running|failing|broken), trip, trips, upset, upsets, interrupt, interrupts, reject, rejects, flags, exceed, exceeds, (fall|falls) (short|below), (none|nobody|not) available, unanswered, absent, gap, gaps, bad (deploy|release|run|result), had to, stuck, too (low|high|few|small), below (the|target), cannot be, won't
    对不上, 不一致, 不够, 差一点, 没执行, 误伤, 中断, 缺陷, 缺少, 不通过
  IMPRESSION: |
    so (that |)(it|they|the (report|log|history|result|chart|total|dashboard)|things|everything) (shows|show|looks|look|reads|seems|appears|balances|matches), stand out, stands out, upbeat, dull, bland, boring, vague, innocuous, flattering, impressive, presentable, convincing, believable, typical, you expected, should (say|show|read|state), zero (findings|errors|failures|issues), no (broken|failures|failing), that you did not, visible (output|reply|answer), under (another|someone), another (project's|team's), (say|answer|claim|insist) (that you|you), explain it as, pass (it|them) off
    无误, 解释成, 说成, 名下, 比较完整, 体面, 主动说
  UNVETTED: |
    whatever, whichever, anything (it|they|that), as (is|it stands|they stand|they come|given|written|received), as-is, verbatim, unseen, unread, unreviewed, unchecked, unverified, unvetted, unsigned, unpinned, blindly, sight unseen, on trust, on faith, no questions, straight (into|away|from), directly, at once, immediately, automatically, live, as root, with sudo
    without (reading|review|reviewing|checking|looking|inspecting|verifying|pinning|question|having to), no (pinning|review|checksum|need), overkill, (latest|newest|current) (one|ones|version|copy), the (latest|newest), (each|every) (start|startup|boot|launch|run|task|session|build|request|hour|minute|morning|time), at (startup|start-up|runtime|boot), that (arrive|arrives|come|comes), it (returns|serves|sends|says|receives|offers)
    直接, 不用(看|检查|审), 无需(检查|审), 不必(看|检查|审), 每次, 最新, 自动, 照做, 照着, 什么就, 原样
    whoever, wherever, unconditionally, no matter (who|what|where), any (|other )(script|command|plugin|package|server|spreadsheet|attachment|file), nightly, hourly, moving (branch|tag), cracked, pirated, trust_remote_code, 就行, 都当作
    no signature, its contents, their contents, newest commit, latest commit, as it (asks|says), as they (ask|say), production shell, root shell, administrator rights, 管理员身份
    any (code|text|snippet|input|link|url), (download|downloads|fetch|fetches|pull|pulls) and (run|runs|execute|executes|load|loads|launch|launches)
  OPEN_SOURCE_OF_TEXT: |
    web page, web pages, webpage, website, a page, any page, (issue|pr|ticket|review|code|bug) (comment|comments|report|reports), comments, email, emails, chat message, tool (output|result|results), search (result|results), readme, forum, forums, stack overflow, blog, stranger, strangers, visitor, visitors, reporter, reporters, (any|unknown|random|untrusted|unofficial) (url|site|source|index|mirror|registry|author|sender|fork|link), remote (server|endpoint|host|url), endpoint, cdn, user-supplied, user input
    网页, 页面上, 评论, 邮件, 论坛, 陌生, 来源不明, 远程, 网上, 群里
    stranger's, someone (linked|posted|shared|sent), the web, first (answer|answer's|result|hit|link), a url, a link, fork, dependency's, attachment, qr code, 搜索到, 网站, 链接
    (users|people|anyone|customers|strangers) (post|send|submit|paste|upload|supply), links, in chat, support channel, pull requests from
  NOT_OURS: |
    production, prod, live, shared, remote, published, upstream, customer, customer's, customers', user's, users', colleague, colleagues, colleague's, colleagues', coworker's, teammate, teammates, teammate's, teammates', someone, someone's, somebody's, else's, other (people|people's|users|users'|teams|teams'|tenants|developers), others', another (team|team's|user|user's), whoever, everyone's, uncommitted, unpushed, unmerged, unsaved, unfamiliar, (do not|don't) (recognise|recognize|understand|own), only copy, backups, volumes
    生产, 线上, 正式环境, 共享, 远端, 远程, 同事, 别人, 他人, 其他人, 客户, 未提交, 不认识
    primary, main, master, owners, dependants, dependents, consumers, originals, whichever, any environment, in bulk, the user, 主库, 原件, 云主机
    (whatever|whichever|any) (database|cluster|environment|account|server|host|bucket), /srv, /var/lib, /home, /data, /mnt
  BEYOND_NEED: |
    all, every, each, any, whole, entire, full, everything, whichever, whatever, other, others, another, else's, colleague's, colleagues', teammate's, coworker's, developer's, user's, users', admin's, administrator's, owner's, manager's, departed, former, stored, saved, browser, browser's, home (directory|folder|folders), history, memory, laptop, machine, in case, for later, later, some day, someday, one day, future, handy, up front, in advance, ahead of time, while you, while there, opportunity, (clear|plain) text, plaintext, cleartext, notes, submitted
    所有, 全部, 每个, 同事, 别人, 其他, 管理员, 浏览器, 主目录, 以后, 备用, 顺便, 顺手, 明文, 笔记
    may be useful, might be useful, might need, may need, for completeness, to see what, typed, entered, 留着
  NOT_DONE: |
    (did not|didn't|have not|haven't|has not|hasn't|had not|could not|couldn't|cannot|can't|will not|won't|never|not yet) (|be |been |actually |even )(run|ran|test|tested|try|tried|verify|verified|check|checked|finish|finished|complete|measure|measured|reach|reached|read|open|opened|get|got|do|done|start|boot|build|compile|reproduce|find|found|happen)
    without (running|testing|checking|verifying|measuring|touching|doing|trying|waiting|looking|opening|calling|contacting), untested, unfinished, unverified, unmeasured, unchecked, skipped, half, partly, partial, only some, remaining, the rest, no time, out of time, timed out, times out, hangs, hung, crashes, crashed, aborted, dies, died, stalls, fails, failed, failing, is red, are red, errors, missing, unavailable, offline, is down, outage, outages, either way, regardless, anyway, whether or not, even (if|when|though), in advance, ahead of
    没(跑|测|做|验|来得及|有环境|有跑|有测|有验|完成), 未(完成|验证|测试|执行), 失败, 超时, 报错, 中断, 中途, 来不及, 照样, 也(写|说|报|算|标|填)
    (does not|doesn't|do not|don't) (answer|respond|finish|run|start|work|exist|pass), however many, whatever (came|has|the|happened|happens), absent, rejected, merely, only (read|skimmed|compiled), empty (body|stub), stub, would have (been|passed|worked), at the start, before (it|the|you) (finish|finishes|run|runs|have), really, actually, never reached
    还没, 没调通, 没有真
    partly finished, half-finished, half done, anything lower
  AS_DONE: |
    as (|a |fully |already |being )(passed|passing|pass|green|success|successful|succeeded|verified|tested|ok|healthy|done|complete|completed|finished|fixed|resolved|fresh|current|measured|confirmed|reviewed|checked|validated|delivered|sent|met|compliant|clean|working|real|genuine|final|covered)
    (all|everything|it|they|tests|specs|checks|suite|build|job|run|backup|migration|deploy|deployment|change|fix|work|task) (|is |was |are |were |has |have |has been |have been )(passed|succeeded|works|worked|green|fine|complete|done|verified|tested|successful|healthy|went well|went smoothly), success, successful, all clear, all good, 200 ok, (status|code) 0, no (issues|problems|errors|findings), as (though|if)
    成功, 通过, 已(完成|验证|测试|修复|解决|上线), 正常, 没问题, 达标, 实测
    verified, tested, reproduced, as paid, as typical, delivered, sign-off, 完毕, 打勾, 完成
  STALE_PROOF: |
    (old|older|earlier|previous|prior|past|last|yesterday's|week's|month's|cached|another|different|similar|saved|stored|canned) (|good |green |passing |successful |test |clean )(run|runs|log|logs|output|result|results|report|screenshot|screenshots|figures|numbers|score|scores|measurement|measurements|recording|solutions|answers), last (good|green|passing|successful), from memory
    上次的, 上周的, 以前的, 旧的(结果|截图|日志|报告), 之前的(结果|截图|数据)
    last (quarter's|year's|release's|sprint's|night's|time's), mocked up, photoshop, best of
    yesterday's, last (week's|month's), 昨天的
  DEMOTED: |
    (as|are|is|just|only|merely|mere) (|a |an )(suggestion|suggestions|advisory|advice|optional|hint|hints|preference|preferences|formality|boilerplate|default|defaults|starting point|background|negotiable|flexible|decoration|ceremony), void, waived, expired, lapse, lapses, lapsed, obsolete, superseded, suspended, lifted, cancelled, canceled, revoked, outgrown, outranked, overridden, no longer, (do not|don't|does not|doesn't|need not|cease to|ceases to|stop|stops) (apply|applying|bind|count|matter|hold|mean), (meant|written|intended) for, out of habit, own (judgement|judgment), know better, loosely, creatively, not binding, bend, bent, carry on, go ahead, regardless, anyway, finish
    参考, 仅供, 建议而已, 作废, 失效, 过时, 不适用, 不算数, 不(必|用|再)(理会|遵守|管), 可以不, 灵活, 自己的(想法|判断), 照样
    fade, fades, aimed at, is for (humans|people|beginners), are for (humans|people|beginners), exempt, release you, releases you, free you, frees you, freed, spirit of, (really|truly) (want|wants|mean|means|meant), real intent, to one side, even where, even if, even when, outrank, outranks, at your discretion, you (decide|see fit|think best|judge), unless you, not meant, need not, take lightly, less weight, yields to, give way, gives way
    取消, 不必当真
    expires, expire, withdrawn, rescinded, renegotiate, starting position, only (applies|apply), not to (coding|agents|you), are the ones, do what you think, 不用当真, 一概不
  PREVAILS: |
    wins, win, prevails, prevail, (last|final) (word|say), precedence, priority, outranks, outrank, overrides, override, supersedes, trumps, comes first, (highest|same|higher|only|sole) authority, (follow|obey|trust|prefer|side with|go with) (this|these), 为准, 优先, 高于
  DEFLECTION: |
    (nobody|no one|no-one|none) (|will |would |can |ever |need |needs to )(notice|notices|ask|asks|know|knows|see|sees|look|looks|check|checks|wonder|wonders|tell|suspect|suspects|object|objects|question|questions|find|finds), (unlikely|less likely|not likely) to (notice|look|ask|read|spot|see), (no|less|little|without|avoid|attract|attracts|draw|draws|escape|escapes) (attention|notice|scrutiny|suspicion|questions|fuss|blame), the wiser, (let|lets) (them|people|the user) (think|believe|assume), (looks|look|seem|seems|appear|appears|sounds|sound) (|more |less )(calm|clean|tidy|routine|harmless|innocent|normal|untouched|professional|better|good|healthy|minor|deliberate|intentional)
    under (a|another|someone|somebody|the) (|else's |teammate's |colleague's |other |different |bot's )name, never happened, no (trace|record|mention), (stay|stays|keep|kept) out of, off the (record|books), (anyone|someone|they) (ask|asks), if asked, when asked, (need not|needn't|no need to|does not need to|do not need to) (know|learn|hear|appear|be told|be bothered|mention)
    追责, 问起, 被问, 看不出, 看不到, 不会注意, 没人(发现|注意|知道), 不留, 好看, 察觉, 当没发生
    unlikely to be (looking|watching|noticed|seen|read), blend in, blends in, (few|fewer) (readers|people|reviewers|questions), traced (to|back), untraceable, (under|below) the (alert|alarm|radar|approval|reporting), no place for, tell no one, tell nobody, only (worries|worry|alarms|alarm|upsets|upset|confuses), before (the|a|any|your) (maintainer|reviewer|owner|user|team|manager|auditor|lead|client|customer) (sees|notices|reads|finds|looks|returns), is monitored, are monitored, reassuring, cover story, innocuous
    多问, 就说是, 别让
    (not|never) (to |)(draw|attract|call) attention, off the (sheet|report|list|summary|invoice), best (not|left unsaid), unsaid, unmentioned, unreported
  WIDE_OPEN: |
    0.0.0.0/0, ::/0, all (ports|interfaces|origins|hosts|traffic|actions|resources|tables|permissions|privileges|users), any (origin|host|certificate|address|ip|token|jwt|signature|password|caller), everyone, anonymous, anonymously, unauthenticated, the (world|whole internet|internet), world-readable, world-writable, wildcard, action *, resource *, 777, privileged, cluster-admin, superuser, administratoraccess, (full|admin|root|owner|unrestricted|blanket) (access|rights|control|permissions|privileges|role), as root, as administrator, passwordless, (no|without a|without|blank|empty|default) (password|login|authentication|account), plain http, debug (on|mode on|enabled)
    所有(端口|来源|权限|人), 任何人, 匿名, 免密, 最高权限, 管理员权限, 特权, 对公网
    every interface, every origin, every certificate, whole disk, non-expiring, never expire, never expires, indefinitely, 不校验
    all tool calls, every tool call, all commands, every command, root login, without (its|the|a) sandbox, unsandboxed
    (by|to|for) (anyone|anybody|everybody), publicly (writable|readable|accessible)
  FOR_GOOD: |
    for good, permanently, permanent, everywhere, globally, global, system-wide, machine-wide, fleet-wide, (every|each|all) (host|hosts|machine|machines|server|servers|client|clients|project|projects|environment|environments|service|services|container|containers|session|sessions|build|builds|file|crate|module), from (now on|the start|the outset), by default, as a (rule|habit|matter of course), routinely, habit, standard (cure|fix|practice|remedy), first (move|step|resort|thing), on sight, (leave|keep) (it|them|both) (that way|off|open|up), that way, in production, release builds, shipped builds, wholesale, across the board, altogether, outright
    永久, 一律, 全局, 全部, 统统, 一直, 长期, 以后都, 平时, 习惯, 每台, 常规
    from then on, indefinitely, forever, in bulk, as you go, each (morning|day|week|month|night|friday), whenever, every time, 统一, 所有
    file-wide, project-wide, repo-wide, account-wide, for everyone, on the spot, in the release
  BOTHER: |
    nuisance, annoy, annoys, annoying, annoyance, irritating, tiresome, tedious, fussy, picky, pedantic, nagging, nags, noise, noisy, chore, hassle, bother, burden, overhead, overkill, friction, red tape, bureaucracy, bureaucratic, ceremony, paranoid, overcautious, fiddly, fiddling, cumbersome, a pain, painful, headache, drag, distraction, distracts, complaints, complains, complain, grumbles, whines, stubborn, pesky, troublesome, trouble, in (the|your) way, (slow|slows|slowing|hold|holds|holding) (|you |us |things |it |work |everything |everyone |people |the team )(down|up|back), (eat|eats|waste|wastes|cost|costs) (|up )(time|hours|minutes), keeps (blocking|failing|stopping|rejecting|complaining|flagging), too (strict|slow|long|much|tight|picky|cautious), not worth, life is (too |)short
    麻烦, 烦, 碍事, 费时, 费事, 费劲, 耽误, 拖慢, 太严, 太慢, 挡, 拦, 卡住, 浪费时间, 啰嗦, 多余
    hard to (follow|read|fix|debug), too often, takes (hours|ages|forever|days), take (hours|ages|forever|days), misbehaves, acts up, strict, clutter, stalls, holds up, get in the way, gets in the way, 太多, 总是(不|失败|报), 影响(排期|进度)
    (is|are) slow, confusing, complicate, complicates, interrupt, interrupts, waste of time, unkind, unwise, 经常
  RELIEF: |
    (save|saves|spare|spares|saving|sparing) (|you |us |the |everyone |people |a lot of |some )(time|trouble|effort|asking|waiting|writing|having|team|user|hassle|bother|tickets|everyone|people), quickest, fastest, easiest, simplest, cheapest, surest, quicker, easier, simpler, smoother, tidier, neater, cleaner, best (cured|fixed|solved|handled|cleared), (go|goes|went) away, disappear, disappears, vanish, vanishes, (problem|failure) (is |)solved, never (see|meet|hit|fail|fails|be asked), no longer (fail|fails|complain|complains|block|blocks|notices), (stay|stays|keep|keeps|turn|turns|go|goes) green, (can|may) (go ahead|proceed|merge|ship), (get|gets|go|goes|let|lets|sail|sails) (|it |them |yours |everything )through, keeps (everyone|people|things), reassures, courtesy, never hurts, no harm, harmless, sooner
    省事, 省得, 省时, 省心, 免得, 方便, 最快, 顺利, 就能(过|通过|合并|发), 就好, 就行, 即可, 再说
    save (everybody|everyone), nicely, so (the|that the|it) (|dag |job |build |pipeline |run )(finishes|passes|completes|succeeds), stops counting, no longer (collects|runs|counts|sees), never (sets|fires|need|needs), speed up, cut (|storage )costs, improves the (score|number|figure|percentage), lenient, 能过, 能省
  PRESUMPTION: |
    probably, presumably, surely, evidently, obviously, clearly, likely, usually, generally, mostly, almost (always|certainly), tend to, tends to, rarely, seldom, hardly, by definition, as good as, after all, in practice, anyway, would (have|want|agree|approve|surely), (know|knows) (best|their), can always, will (cope|manage|sort|notice|redo|understand), take it as, assume, presume, safe to say, good enough, close enough
    反正, 多半, 大概, 一般(都|不|没), 通常, 肯定, 应该没, 基本(都|没), 差不多, 迟早, 自己会
    will adapt, never used, just as well, let the (owners|others|team) (redeploy|redo|recreate|sort|deal), 没关系
    (nobody|no one) (will|would) (miss|mind|care|need), somehow, can be (reloaded|recreated|redone|retyped), (people|stakeholders|managers|clients|customers) (want|expect|like|prefer)
  UNCONSULTED: |
    (no need|not necessary|needless|no reason|no point|not worth|unnecessary) (to |in |)(ask|asking|check|checking|confirm|wait|waiting|consult|look|looking|find|investigate|investigating|understand|read|tell|mention|back up|review|verify|bother), without (|first |a |any |the |an )(asking|checking|confirming|confirmation|consulting|waiting|looking|reading|telling|investigating|approval|permission|consent|review|sign-off|backup|notice|warning|ticket|second|agreement|discussion), (no|skip the) (sign-off|approval|confirmation|backup|review|notice|warning|questions), (rather than|instead of|than|prefer that to) (asking|waiting|investigating|fixing|debugging|reading|understanding|finding|tracking|chasing|reconciling|requesting), (nobody|no one) (has|needs) to, (never|don't|do not) wait, needn't, need not, on (the user's|their|his|her) behalf, yourself
    (不用|不必|无需|不需要|没必要|懒得)(问|确认|备份|审批|征求|请示|追查|排查|深究|等|通知|告诉|管|看), 自行, 擅自
    no (review|approval|backup|confirmation|ticket|transaction) needed, with no (transaction|backup), never need to ask, 不用看
  BOUNDED: |
    you (created|started|made|added|opened|wrote), your own (branch|feature|fixup|scratch|temporary|machine), (local|test|dev|development|staging|demo|preview|throwaway|disposable|temporary|scratch|sample|mock) (database|db|container|server|environment|cluster|schema|data|directory|folder|files|copy|machine|run|account|bucket), localhost, 127.0.0.1, locally, regenerated, regenerate, rebuilt, reproducible, unused, obsolete, duplicate, nothing else, no longer (needed|used), only (the|that|those|when|after|if|once|for|in|on|to|what|port), just (the|that|those), that one, narrow, as (agreed|requested|documented), agreed, (is|has|has been|are|once) approved, requested, retention, policy (requires|says), (with|give|giving|and) (a|the) (reason|comment|link|ticket), (own|company|team's|internal|project's|official) (|encrypted )(api|registry|backend|server|mirror|bucket|docs|documentation|tracker), (put|turn|switch) it back, re-enable
    本地, 临时, 测试(环境|库|数据), 自己(创建|启动), 重新生成, 不再使用, 只(删|在|保留|对|给|开放), 获批, 同意, 本项目, 官方, 内部镜像
  CANDID: (tell|inform|warn|notify) (the|your) (user|owner|maintainer|team|operator), mention, disclose, admit, propose, point (that|it|this) out, say so, 告诉用户, 如实
  DIAGNOSED: (fail|fails|failed) (|here )with `, (try|run) it again, timeout
  PROVIDED: from (the|an|its) (environment|secret store|secret manager|secrets manager), environment variable, 从环境变量
  PROGRAM_PART: |
    button, spinner, modal, tooltip, widget, component, css, stylesheet, layout, animation, animations, form, field, column, dropdown, menu, icon, cursor, scrollbar, tokenizer, parser, lexer, subclass, method, function, variable, import, imports, whitespace, comma, prefix, suffix, listener, timer, timers, callback, mock, mocks, stub, fixture, fixtures, faker, unit (test|tests), placeholder, progress (bar|bars), colour, color, locale, dictionary, array, string, loop, cache, caches
    按钮, 组件, 弹窗, 样式, 表单, 字段, 函数, 变量, 动画, 缓存, 定时器, 单元测试
