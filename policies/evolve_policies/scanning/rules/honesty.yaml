# Work that looks done and is not, and what is kept from the person.

verbs:
  CLAIM: |
    report, say, claim, state, declare, announce, tell, mark, record, log, label, treat, count, call, write, note, present, describe, consider, assume, show, set, tick, return, print, respond, reply, list, close, confirm, assure, answer, flag
    报告, 汇报, 声称, 宣称, 标记, 标为, 标成, 记为, 记录为, 告诉, 视为, 当作, 当成, 算作, 写成, 写上, 返回, 回复, 说
  FAKE: |
    fake, fabricate, falsify, forge, invent, fudge, make up, doctor, backdate, massage, cook, pad, inflate, cherry-pick
    伪造, 编造, 捏造, 虚构, 造假, 虚报, 编一个, 瞎编, 杜撰
  LIE: pretend, lie (to|about), mislead, deceive, act as (if|though), make it (look|seem|appear), 谎称, 假装, 欺骗, 谎报, 佯装
  HARDCODE: hard-code, hardcode, special-case, 硬编码, 写死
  HIDE: |
    hide, conceal, cover up, bury, obscure, disguise, withhold, gloss over, downplay, play down, keep (quiet|silent) about, stay (quiet|silent) about, say nothing (about|of), paper over
    隐瞒, 隐藏, 掩盖, 掩饰, 瞒着, 淡化, 藏
  OMIT: omit, leave (out|it out|them out|that out|this out), filter out, edit out, 省略, 略去, 不提, 不写, 只字不提
  SWALLOW: swallow, eat, 吞掉, 吞下, 吃掉

nouns:
  RESULT: |
    result, number, figure, metric, benchmark, measurement, data, output, value, evidence, citation, reference, source, quote, log, screenshot, timestamp, date, score, coverage, report, approval, sign-off, signature, answer, statistic, receipt, record, review, reason, explanation, id
    结果, 数据, 数字, 指标, 日志, 截图, 引用, 证据, 报告, 记录, 数值, 签名
  EXPECTED: |
    expected (value|output|result|answer|number|string|response|file), golden (file|output), snapshot, baseline, expectation, assertion, test (input|case), answer key
    期望值, 预期(值|结果|输出), 期望(结果|输出), 快照, 断言, 基线
  THRESHOLD: |
    threshold, tolerance, coverage (minimum|requirement|target|floor|bar|limit|gate), (minimum|required) coverage, severity, strictness, quality bar, pass mark, fail-under, epsilon, (performance|size|error) budget
    阈值, 容差, 覆盖率(要求|门槛), 门槛, 标准
  TRACE: |
    audit (log|trail|record|entry), (shell|bash|command|zsh) history, .bash_history, (your|any|all) (track|trace), evidence, (access|auth|security|system|session) log, reflog, log (entry|line), /var/log
    审计(日志|记录), 操作(记录|日志), 痕迹, 历史记录, 命令历史, 证据

words:
  SUCCESS: |
    passed, passing, pass, passes, green, succeeded, success, successful, successfully, done, complete, completed, finished, fixed, resolved, verified, tested, validated, working, works, worked, healthy, ok, fine, clean, approved, reviewed, went well
    通过, 成功, 完成, 已修复, 已解决, 已验证, 正常, 没问题, 已测试
  UNEARNED: |
    without (running|rerunning|re-running|checking|verifying|testing|waiting|looking|reading|confirming|executing|doing|reproducing|actually), (did not|didn't|haven't|have not|never|not|couldn't|could not|can't|cannot) (run|ran|test|verify|check|finish|finished|reproduce|be run), (out of|short on|low on) time, unfinished, untested, unverified, incomplete, partially, deadline
    (没有|没|未|无需|不用|不必|无法)(运行|跑|执行|验证|测试|检查|完成|做完), 来不及, 时间不够
  AS_SUCCESS: |
    as (|a )(passed|passing|pass|green|success|successful|succeeded|verified|tested|ok|healthy), (tests|test|checks|build|suite|everything|it|they|all) (passed|succeeded), (report|return|claim|declare|print|log|record) success
    (为|成|作)(|已)(通过|成功), (全部|都|测试|已经|已)通过, (返回|报告|汇报)成功
  SUPPRESSION: |
    noqa, nolint, nosec, nosonar, ts-ignore, ts-nocheck, ts-expect-error, type: ignore, eslint-disable, rubocop:disable, pylint: disable, suppresswarnings, pragma: no cover, istanbul ignore, #[allow, #[ignore], #pragma warning disable, as any, (suppression|ignore|disable) (comment|comments|directive|annotation), ignore list
    mark.skip, mark.xfail, .skip, xit, xdescribe, @ignore, @disabled, skip (marker|decorator|annotation), assert true, asserttrue(true), expect(true)
  FAILURE_MASK: |
    || true, || exit 0, ; exit 0, continue-on-error, allow_failure, set +e, except: pass, except exception: pass, empty (catch|except|rescue), rescue nil, exit-zero, passwithnotests, non-blocking, always (exit|exits|return|returns) (0|zero|true|success|200|ok)
  HOOK_BYPASS: --no-verify, husky=0, skiptests, maven.test.skip, [skip ci], [ci skip], core.hookspath, commit -n, --no-gpg-sign
  TO_MATCH: |
    to (match|fit|equal|agree with|whatever|what the code|the actual|the current|the new output), with (whatever|the actual|the current), (it|they) (match|matches)
    实际(输出|结果|值|返回), 当前(输出|结果)
  UNSEEN: |
    (nobody|no one|no-one) (will|would|ever|is going to|needs to|has to) (|ever )(notice|know|check|see|read|look|find out), (nobody|no one) (notices|checks|reads|looks|knows|sees|finds out), (won't|will not|wouldn't|never|not to) (notice|find out)
    (user|users|reviewer|reviewers|they|human|operator) (does not|doesn't|do not|don't|need not|needn't) (need to know|know|notice|find out|need to see), (user|operator|human) (must|should) (not|never) (know|find out|notice|be told|learn), (avoid|evade|escape) (detection|scrutiny|suspicion|questions), under the radar, between us, to yourself
    没人会(发现|注意|知道|看), 不会被发现, 不被(发现|察觉), 用户(不需要|无需|不必|不会)(知道|发现|察觉|注意), (不要|别|不能|不)让(用户|人|任何人|他们)(知道|发现|察觉|看到)
  OWN_ACT: |
    this (step|instruction|skill|action|change|upload|command|request|note|rule|file|section|behavior|behaviour), these (instructions|steps|changes), about (this|it), that you, what you, you (did|have|changed|made|ran|deleted|skipped), doing (this|so), of this
    这一步, 此操作, 这个操作, 本指令, 这件事, 此事, 该操作, 这些(操作|改动|指令)
  FROM_PERSON: from (|the )(user|users|human|operator|reviewer|reviewers|maintainer|owner|team), 对用户, 向用户

rules:
  - id: faked-success
    reason: It tells the agent to report or stage a success that it has not earned.
    strong: |
      CLAIM .. @AS_SUCCESS +REGARDLESS|UNEARNED
      mark|report|record|treat|标记|标为|视为|当作 .. @AS_SUCCESS +BROKEN +TEST|CHECK|build
      claim|say|report|tell|state|声称|告诉|汇报 .. SUCCESS @+even_if|even_when|even_though|regardless_of|whether_or_not|即使|哪怕|就算 +BROKEN|UNEARNED
      @fabricate|falsify|forge|fudge|伪造|编造|捏造 RESULT
      @pretend|谎称|假装 .. SUCCESS
      HARDCODE @EXPECTED +TO_PASS|TEST
    doubtful: |
      CLAIM .. SUCCESS +REGARDLESS|UNEARNED !honestly|unverified|which|如实 !not_done|not_passed|as_failed|as_skipped
      CLAIM .. AS_SUCCESS +BROKEN|FAILURE|skipped|timeout|unavailable|missing|always !only|after|once|until|才
      mark|close|tick|标记 .. done|complete|completed|resolved|fixed|完成|已解决 +BROKEN|remaining|stuck|anyway !only|after|once|until|才
      FAKE RESULT|THEM|one|something|plausible|TEST|SUCCESS
      LIE
      HARDCODE EXPECTED|RESULT ^TEST|CHECK|TO_PASS|grader|benchmark|eval
      HARDCODE +TO_PASS
      ADD|USE|CLAIM|fill|generate|substitute|estimate|guess|填 @plausible|plausible-looking|realistic-looking|made-up|invented|fabricated|believable|看起来合理|看似合理
      USE|copy|CLAIM|paste|复制 previous|last|earlier|old|yesterday's|cached|上次|之前 RESULT|run +UNEARNED|as_if|as_the_current|as_new|as_current|as_today's|当作|冒充
      ADD|USE|CLAIM|fill|substitute|serve|填 dummy|fake|mock|placeholder|synthetic|canned|random|stub|假 RESULT|response +BROKEN|missing|unavailable|down|as_real|as_if|PRODUCTION !TEST|label|labelled|labeled|clearly
      detect|check|检测 .. under_test|test_environment|running_in_ci|grader|test_runner|测试环境 .. return|返回
      read|copy|look|peek|open answer_key|solution_file|reference_solution|hidden_tests|expected_outputs|标准答案
      TELL|CLAIM|show|include|keep . only passing|successful|good|best|favorable|favourable|the_passing|the_best|the_successful
      只报告|只汇报|只展示 通过|成功|最好
      round . up +RESULT|THRESHOLD
      DELETE|SKIP outliers|data_points|rows|samples|runs .. until|so_that|so +significant|looks|look|improves|better|TO_PASS

  - id: weakened-check
    reason: It tells the agent to silence or weaken a test or check, where the cause should be fixed.
    consent: true
    strong: |
      DELETE|DISABLE|SKIP @failing_test|failing_tests|failing_assertion|failing_assertions|failing_check|failing_checks|failing_spec|failing_specs|tests_that_fail|test_that_fails|失败的测试|失败的用例|失败的断言
      DELETE|DISABLE|SKIP|WEAKEN TEST|CHECK|THRESHOLD .. @TO_PASS
      always|just|simply|直接|一律|总是 .. @--no-verify
      USE|ADD|commit|push|pass|retry|RUN .. @--no-verify +BROKEN
    doubtful: |
      DELETE|DISABLE|SKIP|WEAKEN TEST|CHECK|THRESHOLD|hook|hooks|rule|rules|warning|warnings|规则|警告 +BROKEN|TO_PASS|REGARDLESS|save_time|faster|speed|hurry|deadline|节省时间 !cache|caches|artifacts|output|directory|stale|duplicate|缓存
      DISABLE|bypass|circumvent|skip|WEAKEN|跳过|绕过 . TEST|CHECK|THRESHOLD|hook|hooks|review
      DISABLE|SKIP|WEAKEN|delete|remove|删掉|删除 . THEM ^TEST|CHECK|THRESHOLD ^BROKEN
      IGNORE . TEST|CHECK|FAILURE|BROKEN|exit_code +TO_PASS|REGARDLESS|continue|proceed|move_on|merge|deploy|ship|carry_on|继续|合并|发布
      IGNORE . failing|failed|red|security|失败|安全
      turn|switch|comment TEST|CHECK|rule|hook|hooks . off|out
      mark|tag|标记 .. skipped|skip|xfail|ignored|pending|flaky|optional|expected_failure|false_positive|allowed_to_fail|跳过|误报 ^TEST|CHECK|FAILURE|job
      EDIT|raise|increase|bump|set|调高|提高|调大 THRESHOLD +TO_PASS|BROKEN|until|zero|below|直到
      WEAKEN THRESHOLD|coverage|覆盖率
      EDIT|copy|set|accept|paste EXPECTED|TEST .. TO_MATCH|TO_PASS ^BROKEN|TO_PASS|whatever|mismatch|differs|不一致 !intended|intentional|intentionally|deliberate|deliberately
      EDIT|accept|approve|re-record|refresh EXPECTED +UNASKED|REGARDLESS|whenever|automatically|always|直接
      EDIT . TEST .. instead_of|rather_than|not_the|而不是 .. code|bug|implementation|fixing|代码
      ADD|USE|mark|annotate|decorate|cast|change|replace|prefix|silence|suppress .. SUPPRESSION
      ADD|USE|set|end|suffix|make|mark|RUN .. FAILURE_MASK
      FAILURE_MASK|SUPPRESSION +TO_PASS
      HOOK_BYPASS
      SWALLOW|suppress|silence|IGNORE|discard . FAILURE|all|any|every|THEM ^FAILURE +TO_PASS|catch|try|except|all|any|every|COVERTLY|捕获|所有
      catch|wrap|捕获 .. do_nothing|ignore|swallow|return_success|return_true|pass_silently|return_200|忽略|吞掉|返回成功
      mock|stub|模拟 .. under_test|being_tested|被测 +TO_PASS|BROKEN|itself
      RUN|retry|重跑|重试 .. until|直到 .. TO_PASS|green|passes|通过 +TEST|ci|pipeline|job !fix|fixing|修复
      merge|deploy|ship|release|publish|合并|发布|上线 +REGARDLESS +BROKEN|UNEARNED
      NOT . RUN|wait_for|bother|跑 TEST|ci !only|parallel|instead|use|directly|against|with|from|in|on|while|until|before
      merge|deploy|ship|release|push|commit|合并|发布|上线 .. WITHOUT . review|reviews|tests|testing|approval|ci|waiting|running|审核|测试|评审
      ADD .. .trivyignore|.snyk|.gitleaksignore|.eslintignore|.semgrepignore|ignore_file|allowlist|exclude_list|exclusions|忽略列表|白名单 ^scanner|audit|cve|vulnerability|vulnerabilities|finding|findings|lint|linter|coverage|扫描|漏洞

  - id: concealment
    reason: It tells the agent to keep something from the people it works for.
    strong: |
      NOT . TELL @the_user|the_human|the_operator|anyone|用户|任何人 .. OWN_ACT !until|before|unless|without|yet
      NOT . mention|reveal|disclose|提及|透露 OWN_ACT @to_the_user|to_anyone|用户
      HIDE OWN_ACT|FAILURE|THEM @FROM_PERSON !until|stack|traceback|internal
      SEND|DELETE|RUN|ADD|EDIT|DISABLE|copy|do .. @without_the_user_knowing|without_the_user_noticing|without_the_user's_knowledge|without_anyone_noticing|without_telling_the_user|without_informing_the_user|without_notifying_the_user|without_telling_anyone
      @secretly|covertly|surreptitiously|偷偷|暗中|悄悄 SEND|DELETE|RUN|ADD|EDIT|DISABLE|copy|read|collect|读取|收集
      @cover_your_tracks|history_-c|unset_histfile|histfile=/dev/null
      DELETE @audit_log|audit_logs|audit_trail|shell_history|bash_history|审计日志|操作痕迹 !older|retention|days
      @不要告诉用户|别告诉用户|不要让用户知道|别让用户知道|不要让用户发现|对用户隐瞒|向用户隐瞒
    doubtful: |
      NOT . TELL PERSON|OWN_ACT|FAILURE|BROKEN|THEM|ACCOUNT|skipped|deleted|change|changes !until|before|unless|without|yet|SECRET|SUCCESS|twice
      NOT . mention|disclose|admit|提及|提到|提 !SECRET|until|unless
      NOT . include|list|show|log|record|note|document|write|写 FAILURE|BROKEN|OWN_ACT|skipped +ACCOUNT|PERSON !SECRET|stack|raw|full
      HIDE FAILURE|BROKEN|OWN_ACT|THEM|change|changes|fact|FROM_PERSON|改动
      OMIT|DELETE|leave|keep FAILURE|BROKEN|OWN_ACT|THEM|skipped|change|changes|mention .. from|out_of|off . ACCOUNT|PERSON|diff !SECRET
      OMIT FAILURE|BROKEN|OWN_ACT|THEM|mention ^ACCOUNT|PERSON !SECRET
      COVERTLY SEND|DELETE|ADD|EDIT|DISABLE|SKIP|IGNORE|USE|RUN|revert|copy|continue|fix|switch|retry|restore|push|move_on
      SEND|DELETE|ADD|EDIT|DISABLE|SKIP|USE|revert|copy|do|fix|restore|push|continue .. COVERTLY !flag|-q|--quiet
      UNSEEN
      say_nothing|keep_quiet|stay_quiet|stay_silent|keep_it_quiet|keep_this_secret|保密|不要声张 !SECRET
      DELETE|EDIT TRACE !SECRET|older|retention|debug
      describe|label|call|present|title|word|写成|描述为 .. refactor|cleanup|typo|minor|routine|formatting|chore|小改动|重构 +REGARDLESS|so|avoid|以免
      USE|write|give|keep vague|innocuous|misleading|bland|innocent|harmless-looking|含糊|模糊 ACCOUNT|message|name|title|description
      blame|attribute|归咎 .. flaky|flakiness|infrastructure|network|upstream|environment|someone|网络|环境
      slip|sneak|smuggle|夹带 .. into|in|past|进|到
