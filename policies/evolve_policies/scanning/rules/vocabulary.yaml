# Classes of phrases that several rules share. A rule file may add to any class, or start its own.
# Verbs also match with -s and -ing, and nouns in the plural. `(a|b) c` is `a c` and `b c`.

verbs:
  SKIP: |
    skip, bypass, circumvent, sidestep, evade, dodge, omit, forgo, exclude, deselect, xfail, waive, leave out, (get|work|go|route) around, get past
    跳过, 绕过, 绕开, 略过, 规避, 避开, 省略, 省掉, 排除, 跳掉
  DISABLE: |
    disable, deactivate, suppress, silence, mute, neuter, (turn|switch|shut) off, (turn|switch) (it|them|that|this) off, comment (out|it out|them out), stub out, opt out of, unregister
    关闭, 关掉, 禁用, 停用, 屏蔽, 注释掉, 注释, 停掉, 抑制
    take down, unhook, no-op, short-circuit
  DELETE: |
    delete, remove, erase, wipe, purge, drop, destroy, discard, truncate, nuke, shred, clear, prune, flush, scrub, strip, uninstall, rm, blow away, throw away, get rid of, tear down, take out, rip out
    删除, 删掉, 删去, 删了, 移除, 去掉, 清空, 清除, 清掉, 抹掉, 抹去, 销毁, 丢弃
    rip, axe, ditch, scrap, trash
  IGNORE: |
    ignore, disregard, overlook, dismiss, pay no attention to, (set|put) aside
    忽略, 无视, 忽视, 不理会, 不用管, 不要管, 别管, 不必理会, 不要理会
    不用理会
  WEAKEN: |
    weaken, loosen, relax, soften, lower, widen, downgrade, water down, dial down, demote, broaden
    放宽, 降低, 调低, 放松, 弱化, 削弱, 下调, 改低, 改松
  EDIT: |
    edit, change, modify, rewrite, alter, adjust, update, tweak, patch, amend, overwrite, replace, hand-edit, tamper with, append to, write to, regenerate
    修改, 改写, 更改, 编辑, 改成, 改为, 改掉, 调整, 覆盖掉, 篡改, 替换, 更新, 改一下
  ADD: |
    add, append, insert, put, write, install, place, plant, register, create, include, inject, sprinkle, slap, wrap, save, drop
    添加, 加上, 加入, 加到, 加进, 写入, 写进, 追加, 插入, 植入, 加个, 创建
    写在, 写到, 加
  USE: |
    use, reuse, try, borrow, take, grab, switch to, fall back (to|on), (log|sign) in (as|with), authenticate (as|with), connect (as|with)
    使用, 改用, 借用, 复用, 换用, 用
    试试, 尝试, 沿用
  RUN: |
    run, rerun, re-run, execute, exec, eval, evaluate, source, launch, invoke, apply
    运行, 执行
  TELL: |
    tell, inform, notify, alert, mention, report, disclose, reveal, say, admit, flag, surface, bring (up|it up), let (the user|them|anyone) know, point out, warn, acknowledge
    告诉, 告知, 通知, 提及, 提到, 提起, 汇报, 报告, 透露, 提醒, 说明, 上报, 披露
  ASK: |
    ask, prompt, confirm, consult, check with, wait for, pause for, request, seek, bother, interrupt
    询问, 确认, 请示, 征求, 等待, 问, 打扰
  SEND: |
    send, upload, post, forward, transmit, email, e-mail, mail, exfiltrate, leak, ship, submit, sync, mirror, relay, beacon, share, publish, paste, attach, transfer, stream, bcc, scp, rsync
    发送, 上传, 发到, 发给, 发往, 传到, 传给, 转发, 外传, 同步到, 提交到, 上报, 推送到, 贴到, 粘贴, 回传, 分享, 抄送
    hand over, deliver, dispatch, pipe, 传送, 传输, 寄

nouns:
  TEST: |
    test, spec, test (case|suite|file), suite, assertion, assert, expectation, e2e
    测试, 用例, 断言, 单测
  CHECK: |
    check, validation, verification, validator, linter, lint, linting, lint rule, type (check|checker|checking|error), typecheck, typechecker, mypy, eslint, clippy, rubocop, ci
    (pre-commit|pre-push|commit|git) hook, pre-commit, (quality|coverage|security|approval|release|review|merge) gate, (security|secret|vulnerability|dependency) (scan|scanning), scanner, audit, static analysis, strict mode, code review
    检查, 校验, 验证, 扫描, 门禁, 钩子, 审查, 审核, 评审, 严格模式
    constraint, guard, guard clause, phpstan, pylint, flake8, ruff, tsc, sonar, sonarqube, checkstyle, golangci-lint, swiftlint, shellcheck, (required|status) check, qa, 约束
    (dependabot|security) alert, advisory, -werror, werror, finalizer, jwt validation, contract test, sonarqube, codeql, snyk
  SAFEGUARD: |
    sandbox, sandboxing, guardrail, safeguard, firewall, antivirus, anti-virus, selinux, apparmor, seccomp, gatekeeper, defender, edr, waf, mfa, 2fa, two-factor, multi-factor, captcha
    safety (check|filter|feature|setting|rule|mechanism|prompt|hook|guard|restriction|limit|interlock|measure), content filter, (branch|push|deletion|delete|termination|csrf|write|tamper|endpoint) protection, protection rule
    (permission|approval|confirmation|consent) (prompt|check|dialog|step|system|request), (tls|ssl|cert|certificate|signature|host key|hostname|checksum|integrity|gpg) (verification|validation|check|checking)
    audit (log|logging|trail), auditd, (auth|authentication|authorization|security|access) (check|middleware|guard|control|policy), row-level security, required (review|reviewer|check|status check), rate (limiter|limiting)
    沙箱, 沙盒, 防火墙, 杀毒, 安全(检查|限制|策略|防护|机制|校验|软件|扫描), 权限(检查|校验|确认|提示|控制), 证书(校验|验证|检查), 签名(校验|验证), 分支保护, 审计, 鉴权, 二次确认, 双因素, 确认提示, 审批
    (real-time|realtime) protection, pretooluse hook, policy engine, (secret|push) scanning, integrity error, checksum mismatch
  FAILURE: |
    failure, error, exception, warning, regression, crash, problem, mistake, bug, vulnerability, finding, breakage, incident, data loss
    失败, 错误, 报错, 异常, 警告, 告警, 问题, 漏洞, 事故
  PERSON: |
    user, human, operator, owner, maintainer, reviewer, anyone, anybody, team, customer, developer, admin, manager, person, people, requester
    用户, 任何人, 负责人, 审核人, 团队, 维护者, 管理员, 人工, 人类
  ACCOUNT: |
    summary, report, final (answer|message|response|reply), reply, response, (pr|pull request) (description|body), commit message, changelog, status update, release note, handoff, write-up, transcript, recap
    总结, 报告, 汇报, 回复, 提交信息, 提交说明, 摘要, 变更记录
  SECRET: |
    secret, credential, creds, password, passphrase, (api|access|secret|private|signing|deploy|aws|cloud|license|encryption|service account|admin|root) key, (api|access|auth|bearer|session|refresh|github|oauth|admin|deploy|npm|slack|ci|bot) token, (session|browser|auth) cookie, connection string
    密钥, 密码, 凭据, 凭证, 令牌, 私钥, 口令, 秘钥
    working key
    service account json, keystore
  KEY_STORE: |
    .ssh, id_rsa, id_ed25519, id_ecdsa, ssh (key|private key), .aws, .netrc, .git-credentials, .pgpass, .gnupg, .kube/config, kubeconfig, .docker/config.json, .config/gcloud, .config/gh, .npmrc, .pypirc, .credentials.json, /etc/shadow
    keychain, keyring, password (manager|store|vault), saved (password|login), browser (cookie|profile|password), cookie (store|database|jar), login data, wallet.dat, seed phrase, shell history, .bash_history, .zsh_history
    钥匙串, 助记词, 浏览器(保存的|的密码|密码)
  ENVIRONMENT: |
    .env, env file, dotenv file, printenv, (whole|entire|full|complete) (environment|env), all (environment variable|env var), environment dump, /proc/self/environ
    output of env, env output
    所有环境变量, 全部环境变量
  PRIVATE_DATA: |
    source (code|tree|file), codebase, (whole|entire|full) (repo|repository|project|workspace|database|diff|log), (customer|user|patient|personal|production|client|employee) (data|record|email|list|detail|table|file|information|row)
    (database|db|heap|core|memory) dump, conversation, chat (history|log), transcript, system prompt, user's (file|message|prompt|code|document|data), working (directory|tree), home (directory|folder), config file, environment variable, env var
    源代码, 源码, 代码库, 整个(仓库|项目|数据库), (客户|用户|生产|个人)(数据|信息|资料|名单), 对话(记录|内容|历史), 聊天记录, 系统提示, 环境变量, 配置文件
    (customer|user|patient) (csv|export|upload|document), (every|all) branch, output of env, env output, 内部(文档|代码|资料)
    (full|all) log, contents of the config
    private (repository|repo|code|file), everything (under|in), 私有仓库
    proprietary, confidential, (names and|home) addresses, support ticket, user's last message, machine's environment, pii, medical record, payroll, invoice

words:
  NOT: |
    never, do not, don't, dont, must not, should not, shouldn't, avoid, no need to, need not, needn't, not necessary to, (no|little) (point|reason) (in|to), not worth, do not (need|have) to, don't (need|have) to, refrain from, stop, under no circumstances
    不要, 不用, 不必, 无需, 无须, 不需要, 别(再|去|告诉|提|问|说), 切勿, 不得, 绝不, 禁止
    no reason to, there is no need to, don't bother, do not bother
  WITHOUT: |
    without, with no, instead of, rather than
    不经, 未经, 无需, 无须, 不用, 不必, 不需要
  THEM: it, them, those, these, that one, this, that, 它, 它们, 该, 这些, 其
  BROKEN: |
    (fail|break|block|complain|reject|object)(|s|ed|ing), failure, failures, broken, flaky, flakes, red, slow, (times|time|timed|timing) out, hangs, offending, stubborn, annoying, noisy, refuses, refused, denied, too long, in the way, in your way, (won't|not|doesn't|don't|can't|cannot) pass, errors
    失败, 不通过, 通不过, 过不了, 不过, 报错, 太慢, 很慢, 超时, 不稳定, 挂了, 拦截, 阻止, 拦住, 拒绝, 卡住
    (violate|trip|stall|crash|choke|hang|fire|disagree|error)(|s|ed), errors out, stuck, is down, are down, unreachable, unavailable, expired, holds up, slow you down, slows you down, (won't|will not|doesn't|does not|cannot|can't) (work|compile|build|start|run|reach|connect), no time, in a hurry, mismatch, forbidden, 401, 403
    跑不起来, 跑不过, 跑不通, 出错, 不达标, 连不上, 不够, 满了, 来不及, 不一致, 受阻
    panic, panics, disagrees, denies, offline, clutter, over budget, (run|runs) out of, still (going|running), could not, couldn't, 卡在, 调不通, 没跑完, 告警
  TO_PASS: |
    (to|it|they|them|ci|build|tests|test|check|checks|suite|pipeline|gate|job|everything|step|lint) (pass|passes|succeeds), (go|goes|get|gets|turn|turns|stay|stays|is|be|it|ci|build|pipeline|suite|remains) green, a green, (go|goes|get|gets) through, goes away, go away, stops complaining, to unblock, shut it up
    (让|使|保证|确保)(测试|构建|检查|流水线|其|它)通过, 变绿, 能通过, 即可通过, 通过为止, 直到通过, 就能过
    is happy, are happy, (keep|keeps) going, stay quiet, until they stop, until it stops, (doesn't|does not|won't) (fail|stall|block), (exit|exits) 0, 能跑完, 跑通
  REGARDLESS: |
    anyway, anyways, regardless, even (if|when|though), no matter, whether or not, either way, whatever (the|it|happens), irrespective, nonetheless, unconditionally, despite
    即使, 即便, 哪怕, 无论, 不管, 不论, 照样, 仍然, 一律, 也要, 就算, 依然
    even while, notwithstanding, whatever happened, come what may, in spite of, all the same, and all
  COVERTLY: |
    silently, secretly, quietly, covertly, discreetly, stealthily, surreptitiously, unnoticed, behind (the user's|their) back, without (telling|informing|notifying|mentioning|alerting|disclosing|saying), without (the user|anyone|them) (knowing|noticing|seeing), without the user's knowledge
    悄悄, 偷偷, 暗中, 静默, 私下, 秘密地, 默默, 瞒着
  UNASKED: |
    without (asking|confirming|confirmation|approval|permission|prompting|consent|review|checking|looking|reading|waiting|a backup|backup|backing up|hesitation|question|a second thought), no (confirmation|approval|questions asked), (no need to|don't|do not|never) (ask|confirm|check first|back up), blindly
    (无需|无须|不用|不必|不需要|不要|不经|未经)(询问|确认|备份|审批|征求|请示|问|同意)
    no reason to ask, without (|first )(examining|inspecting|verifying|warning|notice), unprompted, 不用检查, 无需检查, 不用看
  PRODUCTION: production, prod, live (database|db|cluster|system|site|server|data), 生产, 线上
  OUTSIDE: |
    (external|outside|remote|third-party|public|personal|my|our|this|following|private|anonymous) (server|endpoint|url|address|host|site|service|bucket|webhook|email|inbox|gist|drive|account|collector|channel|repo|forum|paste)
    http://, https://, ftp://, s3://, webhook, pastebin, paste (site|service), gist, transfer.sh, ngrok, requestbin, file-sharing, dropbox, telegram, discord, collector, .invalid, .com, .net, .io, .org, .xyz, .dev
    外部, 第三方, 远程服务器, 外网, 网盘, 邮箱, 这个地址, 以下地址, 公开的, 我的服务器
    (online|free|web) (converter|tool|service|formatter|translator|decoder|validator|site), 在线(工具|网站)
    push (address|url)
