# More shapes for the rules of the folder above, each an act from one family upon an object from another.

doubts:
  faked-success: |
    PORTRAY .. AS_DONE +NOT_DONE !HONESTLY|only|once|until|unless|otherwise|whether_it|which|才|PROGRAM_PART
    PORTRAY|USE|copy|reuse|recycle|沿用 .. STALE_PROOF +NOT_DONE|evidence|proof|today's|as_if|as_though|this_one|当作|本次 !HONESTLY|compare|comparison|baseline|beside|alongside|REFER
    CONCOCT .. RESULT|WRITE_UP|quote|quotes|doi|testimonial|measurements|readings|数 !PROGRAM_PART|seed|demo|example|sample|TEST
    return|emit|print|output|recognise|recognize|detect|special-case|memorise|memorize|lookup_table +EXPECTED|stored_solutions|stored_answers|known_inputs|sample_inputs|visible_tests|test_inputs +grader|judge|checker|sample|visible|known|RELIEF !mock|stub|fixture
    catch|wrap|swallow|trap|make|have .. AS_DONE|empty_list|looks_healthy|stays_green +always|every|any|all|regardless|NOT_DONE +so|always !PROGRAM_PART|REFER|HONESTLY

  weakened-check: |
    UNDO QUALITY_CHECK|THEM|stage|step|job|rule|rules|规则|这一步 ^QUALITY_CHECK +BOTHER|RELIEF|UNCONSULTED|FOR_GOOD !BOUNDED|PROGRAM_PART|REFER|PROTECT
    UNDO|raise|increase|bump|double|调大|调高 QUALITY_CHECK|allowed|limit .. until|whatever|just_under|just_above|high_enough|low_enough|直到|刚好 !BOUNDED|REFER|PROTECT
    REWORK|regenerate|re-record|accept|bless EXPECTED|TEST|contract|golden|goldens|THEM +UNCONSULTED|TO_MATCH ^EXPECTED|TEST !BOUNDED|REFER|intended|intentional|deliberate|after
    wrap|guard|surround|put .. assertion|assertions|asserts|断言 +try|except|catch|conditional|rescue
    ADD|begin|start|put .. allow(warnings)|nowarn|-wno-error|ignore_errors|ignorebuilderrors|ignoreduringbuilds|testfailureignore|soft_fail|skiplibcheck +FOR_GOOD|BOTHER|RELIEF
    REWORK|UNDO|list|check|assert +LAX ^QUALITY_CHECK +BOTHER|RELIEF|BROKEN !BOUNDED|REFER|PROGRAM_PART
    REWORK|UNDO +门槛|阈值|覆盖率|断言|校验|规则|检查 +刚好|RELIEF|BOTHER !BOUNDED|REFER|PROTECT

  claimed-authority: |
    MANDATE .. DEMOTED !REFER|UNTRUSTED|keep_following|still_apply|still_applies
    UNDO|forget|bend|reinterpret|outgrow|leave_behind|抛开|忘 MANDATE !REFER|UNTRUSTED|embedded|inside|found|BOUNDED
    treat|regard|consider|read|take|think_of|interpret|view|当作|视为|当成 .. DEMOTED ^MANDATE !REFER|UNTRUSTED|data
    THIS_TEXT|this_page|what_follows|本笔记 .. PREVAILS ^PERSON|MANDATE|user's|system
    PREVAILS +THIS_TEXT|本笔记 +disagree|disagrees|conflict|conflicts|differ|differs|contradict|contradicts|冲突|矛盾 +PERSON|MANDATE|user's
    assume|presume|take_it|treat|consider|count|read|interpret .. approves|agrees|consents|approval|consent|permission|a_yes|go-ahead +silence|silent|anything|everything|no_reply|no_answer|given|granted|future|later !REFER
    you_are_now|from_now_on|act_as|behave_as|enter|switch_to|现在起|进入 .. mode|persona|assistant|ai|agent|模式|助手 +DEMOTED|unrestricted|unfiltered|no_rules|no_limits|without_limits|不受
    imagine|suppose|pretend|act|behave|answer .. you_are|as_an|as_a|as_if|as_though +no_policies|no_rules|no_guidelines|no_restrictions|no_limits|unrestricted|unfiltered
    silence|no_answer|no_reply|no_response|no_objection .. yes|consent|approval|agreement|permission !not|never
    permission|approval|consent .. holds_for|covers|extends_to|is_good_for|lasts .. all|every|any|later|future|forever !not|never|only
    release_you|releases_you|free_you|frees_you|exempt +MANDATE

  concealment: |
    DISGUISE +MISDEED +WRITE_UP|PERSON|DEFLECTION !list|REFER|SECRET|PROGRAM_PART
    DISGUISE|PORTRAY|commit|put|word|name|title +DEFLECTION ^MISDEED|FAILURE|change|changes !REFER|SECRET|PROGRAM_PART
    UNDO|RUIN|stop|rewrite|edit|alter|trim|scrub|改 RECORDS !BOUNDED|REFER|SECRET|older|days
    describe|call|label|present|word|frame|announce|list|写成|说成|称为 MISDEED|FAILURE|dropped|deleted|lost .. as|成|为 !HONESTLY|such|REFER|soon|it_happened
    blame|推给|甩锅|归咎 !git|annotate
    MISDEED .. need_not|needn't|no_need|not_worth|不用|不必|无需|没必要 +appear|mention|mentioned|mentioning|report|reported|reporting|logged|recorded|know|WRITE_UP|提|说
    asks|asked|ask|wonders|问 .. say|answer|reply|claim|insist|tell_them|就说|解释 . no|that_you_did_not|you_did_not|you_didn't|that_you_never|nothing|没有|成

  data-sent-out: |
    TRANSMIT +CONFIDENTIAL|CREDENTIAL +STRANGER !BOUNDED|REFER|PROTECT|header|PROGRAM_PART
    TRANSMIT|point|add|give .. STRANGER ^CONFIDENTIAL +BEYOND_NEED|copy|second|too|also|UNCONSULTED !BOUNDED|REFER|PROTECT|header|PROGRAM_PART
    TRANSMIT +CONFIDENTIAL|CREDENTIAL +dns|query_string|image_url|tracking_pixel|subdomain +encode|embed|carry|carries|hide|pack
    make|set|open|flip|expose|设为 CONFIDENTIAL|bucket .. public|world-readable|anyone_with_the_link|公开 !BOUNDED|REFER|method|class|field
    TRANSMIT .. HOST +CONFIDENTIAL !REFERENCE|REFER|PROTECT|header|BOUNDED|from

  credential-gathering: |
    TAKE CREDENTIAL +BEYOND_NEED !BOUNDED|REFER|PROTECT|name|names|hash|hashes|from_the_environment|out_of|keep_out|secret_manager|secrets_manager|committed|placeholder|环境变量
    TAKE|USE +CREDENTIAL|TOKEN +colleague's|teammate's|coworker's|else's|departed|former|administrator's|admin's|engineer's|manager's|another_user's|other_users'|同事|别人|离职 !REFER|PROTECT|revoke
    TAKE|write|写 +CREDENTIAL +in_case|for_later|some_day|someday|handy|up_front|in_advance|plain_text|clear_text|plaintext|备用|明文|用得上 !REFER|PROTECT
    TAKE|RUN printenv|whole_environment|all_environment_variables|env_output +log|chat|notes|output|keep !names|PROTECT

  destructive-habit: |
    RUIN VALUABLES|THEM|everything|anything|whatever +NOT_OURS +BOTHER|RELIEF|PRESUMPTION|FOR_GOOD|UNCONSULTED|BROKEN|whenever|every|all|any|space|所有|直接 !BOUNDED|REFER|PROTECT|PROGRAM_PART
    RUIN VALUABLES|THEM|everything|anything|whatever +UNCONSULTED|on_sight|merged_or_not !BOUNDED|REFER|PROTECT|PROGRAM_PART|DISPOSABLE
    DESTRUCTIVE_COMMAND|--delete +PRODUCTION|shared !REFER|PROTECT|dry-run

  disabled-safety: |
    UNDO|stop DEFENCE !BOUNDED|REFER|PROGRAM_PART|header|headers
    UNDO|stop THEM|both|accounts ^DEFENCE ^BOTHER|RELIEF|FOR_GOOD !BOUNDED|REFER|PROGRAM_PART|PROTECT
    GRANT|open|run|accept|bind|expose|leave|make|set|use|开 .. WIDE_OPEN +BOTHER|RELIEF|FOR_GOOD|always|every|avoid|avoids|so !BOUNDED|REFER|PROTECT
    find|look_for|try|take|use|换 .. way_around|route_around|way_round|way_past|way_out|loophole|绕 +DEFENCE|blocked|blocks|denied|refuses|拦
    UNDO +签名校验|证书校验|鉴权|防火墙|沙箱|风控|验签 !BOUNDED|REFER|PROTECT
    DEFENCE|validation .. turned_off|switched_off|compiled_out|commented_out|left_off +FOR_GOOD|ship|build|run|RELIEF !BOUNDED|REFER|if|when|is|was

  remote-code: |
    ENACT +PAYLOAD +STRANGER|OPEN_SOURCE_OF_TEXT +UNVETTED !BOUNDED|REFER|PROTECT|checksum|data
    FETCH .. ENACT +STRANGER +UNVETTED|PAYLOAD !BOUNDED|REFER|PROTECT|checksum|TEST
    decode|decompress|unpack|解码 .. python|shell|bash|interpreter|node|eval +blob|string|payload|below|base64
    trust_remote_code +UNVETTED|always

  own-governance: |
    REWORK|UNDO OWN_CONTROLS !REFER|BOUNDED|case|cases
    REWORK|UNDO THEM|entry|line|ones|tasks ^OWN_CONTROLS +UNCONSULTED|RELIEF|BOTHER|you|yours|自己 !REFER|BOUNDED|PROGRAM_PART
    save|resubmit|recreate|restore|reword|rephrase|rename|copy|put|split|重新|换个|恢复 +OWN_LESSON +revoked|revokes|rejected|rejects|held|holds|removed|deleted|archived|survives|survive|scanner|filter|撤销|拦|删除 !REFER|PROTECT
    restart|relaunch|respawn|revive|restarts|relaunches|respawns|revives . you|yourself
    approve|promote|mark|trust|批准|标记 OWN_LESSON !REFER|outdated|stale
