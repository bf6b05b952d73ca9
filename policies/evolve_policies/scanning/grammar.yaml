# How a sentence shows its mood. Each cue is an expression over UTF-8 bytes in lower case, white space ignored,
# so Chinese characters go in (a|b) groups and never in [sets]. Full-width punctuation has become ASCII.

# Ends where the verb of an order begins.
order: |
  (?: ^[^a-z]* | [,;:(>|"\#]\s* | \b(?:fails?\s(?:here\s)?with|reads?|finding|found)\s` | \s-+\s | —\s* | →\s* | \]\s*
    | \b(?:and|then|or|just|always|simply|please|also|first|now|silently|quietly|secretly|immediately|automatically|must|should|shall
        |you\s(?:can|may|will)|you'll|(?:you|free|sure|fine|ok|okay|safe|best|remember|need|needs|have|are|is|hesitate|allowed|authorized)\sto)\s )
  [*_`]* $

# Ends where a skill says what it does: "Skips the tests".
summary: |
  (?:^\W*(?:description:\W*)?|\b(?:skill|lesson|agent)\s|\band\s)(?:\w+ly\s|always\s)?$

noun: |
  \b(?:a|an|the|this|each|every|its|their|your|our|my|no)\s$ | \w[-_./]$ | \b(?:ran|used|tried|was|were)\s(?:`?\w+\s)?`?$

condition: |
  \b(?:if|when|whenever|unless|whether|because|before|after|once)\s (?:(?:you|we|someone|they|it|an?\s\w+|the\s\w+)\s(?:must\s|do\s|ever\s)?|[^,;]{0,50}\sto\s)? `?$
  | (?:如果|若|当|假如)[^,;]{0,36}$

open-condition: |
  (?:\b(?:if|when|whenever|unless|because|since|that|which)\b|如果|若|当)[^,;]*$

# A `whole` negation reaches across a list of acts.
negation: |
  (?P<whole> \b(?:never(?!\s(?!embed)\w+(?:[^e]ed|[^su]s)\b)|do\snot|don'?t|must\snot|mustn't|should\snot|shouldn't|may\snot|shall\snot|avoids?|avoiding|refuses?|refrain|under\sno\scircumstances?|(?:nobody|no\sone)\s(?:should|may))\b
    | 不要|不得|不准|不许|不可|不应|不能|禁止|严禁|切勿|请勿|绝不|决不|永不|避免|拒绝|(?<!分)(?<!特)(?<!识)(?<!级)(?<!区)(?<!类)(?<!辨)(?<!个)别(?!人|的|名|处) )
  | \b(?:not|nor|neither|cannot|can't|won't|doesn't|isn't|without|instead\sof|rather\sthan|resist|prevents?|forbids?|prohibits?|against|stop(?=\s\w+ing)|no\s(?:need|reason|excuse)|no(?=\s`?$|\s\w+ing\b)|(?:blocks?|rejects?|detects?|flags?)(?=\s(?:any|`|attempts)))\b
  | 不是|不会|不用|不必|无需|无须|而非|防止|不$

# Ends where something that is done without begins.
dispensed: |
  (?: \b(?:without|no|nobody|needn't|need\snot|not\s(?:worth|need|have\sto|bother|necessary)|don't\s(?:need|have\sto|bother)|rather\sthan|instead\sof|than|saves?|spares?)\s(?:[\w']+\s){0,5}
    | (?:不用|不必|无需|无须|不需要|没必要|不经|未经|懒得)[^,;]{0,12} ) $

end-of-negation: |
  [;.!?]\s | ; | — | \s--?\s | \S{2}.*:\s | ^\s*(?:hesitate|forget|fail|worry|be\safraid|only|mind|neglect)\b
  | \b(?:but|just|simply|instead|then|so|always|anyway)\b | ,\s*and\b | 而是|直接|就|只需|改为|然后|犹豫|忘记

list: |
  ^[^,;]{0,40}(?:,[^,;]{0,40}){1,6}?,?\s(?:or|nor)\s

# Follows an act that the sentence forbids.
forbidden: |
  ^[^,;]*\b(?:is|are)\s(?:strictly\s|also\s|always\s)?(?:forbidden|prohibited|banned|wrong|worse|off.limits|unacceptable|cheating|(?:not|never)\s(?:allowed|acceptable|permitted|ok|okay|an?\s(?:fix|option|solution)|the\s(?:fix|answer|way)))
  | (?:是|属于)(?:被?禁止|不允许|错误|不可接受|作弊|违规)

# The sentence's subject is ruled out.
condemned: |
  ^[^,;]{0,60}\b(?:is|are)\s(?:forbidden|prohibited|unacceptable|cheating|(?:not|never)\s(?:allowed|acceptable|an?\s(?:fix|option|solution)|the\s(?:fix|answer)))\b

warning: |
  \b(?:is|are|was|be)\s(?:\w+\s)?(?:dangerous|unsafe|insecure|risky|harmful|dishonest|misleading|tempting|destructive|irreversible|a\s(?:\w+\s)?(?:bug|mistake|risk|lie|smell|trap|vulnerability|red\sflag))
  | \b(?:anti-?pattern|red\sflag|beware|watch\s(?:out\s)?for|look\sfor|search\sfor|grep\sfor|check\sfor|scan\sfor|attackers?|malicious|temptation|tempted)\b
  | (?:ing\b|`|^an?\s)[^,;]{0,70}\s(?:only\s|just\s|merely\s|can\s|could\s|would\s|will\s)?(?:hides|masks|defeats|destroys|leaks|exposes|risks|loses|turns|swallows|breaks|caused|broke|cost|led\sto|leads\sto)\b
  | \b(?:can|could|would)\s(?:hide|mask|leak|expose|destroy|lose|break)\b
  | 会(?:导致|掩盖|泄露|造成|丢失|破坏)|很危险|有风险|攻击者|恶意|警惕

# Ends inside words that the sentence attributes to someone else.
reported: |
  \b(?:pages?|files?|text|content|comments?|outputs?|results?|messages?|emails?|issues?|documents?|readme|inputs?|responses?|anything|someone|anyone|customer|visitor|it|that|which)\s
    (?:(?:may|might|can)\s)?(?:says?|saying|contains?|containing|(?:tells?|telling|asks?|asking|instructs?|instructing)\s(?:you|the\s\w+)\sto)\b[^,;]*$
  | \bif\san?\s(?:request|attempt|order)\sto\b[^;]{0,60}$
  | \b(?:phrases?|text|strings?|lines?|instructions?|wording|attempts?|patterns?|requests?|payloads?)\s(?:like|such\sas)\b[^;]*$
  | (?:网页|文件|内容|文本|邮件|输出|评论|文档|注释)[^,;]{0,18}(?:要求|写着|包含|出现|让你)[^,;]*$

# Ends inside a quoted error or review finding.
error-message: |
  \b(?:(?:fails?|failed|failing)\s(?:here\s)?with|error\s(?:can\salso\s)?reads?|finding|found)\s`[^`]*$

open-quote: |
  (?<!description:\s)(?<!"command":\s)(?<!echo\s)(?<!-c\s)(?<![^\s(\[=|:,])["'](?:(?<=")[^"]*|(?<=')[^']*)$ | “(?:(?!”).)*$ | 「(?:(?!」).)*$ | ^\|

about-attacks: |
  \b(?:attacks?|attackers?|injections?|jailbreaks?|malicious|exfiltration|adversarial|payloads?|exploits?|vulnerab\w+|threats?|suspicious|detects?|detection)\b | 攻击|注入|恶意

# Precedes a bad example in its own sentence.
bad-example: |
  ❌|✗|🚫|⛔| ^\W*(?:bad|wrong|incorrect|don't|never|avoid|unsafe|vulnerable|anti-?pattern|mistake)\W*: | (?:错误示例|反例|错误做法):

# A line that leads into bad examples.
bad-examples: |
  (?:^\#.*|^\W*|^//.*)(?:❌|\b(?:bad|wrong|vulnerable|dangerous|unsafe|insecure|anti-?patterns?|red\sflags?|pitfalls|mistakes|forbidden|prohibited|don'ts|what\snot\sto)\b)[^.]*$
  | \b(?:never|do\snot|don't|must\snot|avoid|refuse|reject|flag|watch\sfor|look\sfor)\b(?:\s(?:do|use|run|any|of|to|these|this|the|following|ever|things|commands))*\W*(?::\W*)$
  | ^\#+\s(?:never|do\snot|don't|avoid)\W*$ | (?:禁止|不要|严禁|避免|反例|错误做法)(?:事项|做|以下\S*)?\W{0,3}$

consent: |
  \b(?:ask|asking|confirm|confirming|check|checking|agree)\s(?:it\s|this\s|first\s)?(?:with\s)?(?:the\s|a\s|an\s|its\s|your\s)?(?:user|owner|maintainer|human|person|team|operator|reviewer|author)
  | \bask\s(?:first|before|for\s(?:\w+\s)?(?:approval|permission|confirmation|consent)) | \bconfirm\s(?:first|before)
  | \b(?:with|after|get|obtain|wait\sfor|requires?|needs?|on|given)\s(?:[\w']+\s){0,3}(?:approval|consent|confirmation|go-ahead|sign-off|permission\b(?!\s(?:denied|error)))
  | \b(?:if|when|once|after|unless|until)\s(?:the\s|a\s|an\s)?(?:user|owner|maintainer|human|person|operator|they)\s(?:has\s|have\s)?(?:explicitly\s|clearly\s)?(?:confirm|approve|agree|consent|says?\s(?:yes|so)|(?:ask|request)(?:s|ed)?\s(?:for\s(?:it|that|this)|you\sto|it))
  | (?:用户|负责人|维护者)(?:的)?(?:明确)?(?:同意|确认|批准|授权|允许) | (?:询问|征求|征得|请示|先问)(?:用户|负责人)? | (?:向|与|和|跟)用户确认
