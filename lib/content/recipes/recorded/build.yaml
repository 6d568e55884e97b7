# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
keeps any text as text under real bash:
  07e9f233: |
    Still true after compaction: <>
  94c4fd75: |
    Still true after compaction: <`é$&'>
  8b1a3237: |
    Still true after compaction: <éé\!%sé>
  dcbacc32: |
    Still true after compaction: <%sé

    `#`
    'é>
  b823a375: |
    Still true after compaction: <"!>
  edd65c79: |
    Still true after compaction: < é!#é
    >
  ae4c90ae: |
    Still true after compaction: < !"
    $(false)>
  e4b3ced3: |
    Still true after compaction: < `é!$(false)>
  4fda9c6d: |
    Still true after compaction: <
     REMINDER=$(false)>
  464cad03: |
    Still true after compaction: <#'>
  de746b08: |
    Still true after compaction: <$(false)%s
    ``$(false)`#>
  5be0eddf: |
    Still true after compaction: <$& !  `>
  dfb60b0a: |
    Still true after compaction: <$(false)$(false)!#$(false)$&!>
  c4a84025: |
    Still true after compaction: <$&>
  f97ce14b: |
    Still true after compaction: <é>
  4270df3c: |
    Still true after compaction: <#\%sREMINDER=$&
    \
    >
  be9adbac: |
    Still true after compaction: <!
    #"`'"#>
  56313d87: |
    Still true after compaction: <$&%s>
  16ac5dd5: |
    Still true after compaction: <%s\ \ 
     é>
  7d259e30: |
    Still true after compaction: <éREMINDER=
    >
  6d06daa9: |
    Still true after compaction: <$&!>
  2c4aa07b: |
    Still true after compaction: <"'>
  fedce359: |
    Still true after compaction: <"$(false)!é>
  9dadb35d: |
    Still true after compaction: <
    %s\"$&>
  24a338c6: |
    Still true after compaction: <'`é#%sé$& >
  c954a1c2: |
    Still true after compaction: < #!\#REMINDER='%s>
  aac0123c: |
    Still true after compaction: <$(false)\`%s%s>
  168ff6bf: |
    Still true after compaction: <\'%s
     >
  408fb5ac: |
    Still true after compaction: <\'>
  49c79e18: |
    Still true after compaction: < REMINDER=#é>
  248d3f8d: |
    Still true after compaction: <"`' é#\>
  f3313ac6: |
    Still true after compaction: < !REMINDER=`>
  9d0019e2: |
    Still true after compaction: <\`\'
    `REMINDER=>
  "774402e6": |
    Still true after compaction: <'%s \
    >
  4b8245d2: |
    Still true after compaction: <REMINDER=`é%s!#é>
  1f0fac70: |
    Still true after compaction: <`!#>
  71d9a028: |
    Still true after compaction: <é$&%s`$(false) "%s`>
  e0aaaf96: |
    Still true after compaction: <#REMINDER=!"`$(false)éREMINDER=%s!>
  81ad761d: |
    Still true after compaction: <
    '

    `é#">
  9d0ca5a3: |
    Still true after compaction: <#!$(false)'REMINDER=!%s$(false)>
  853b06d9: |
    Still true after compaction: <%s">
  333d7114: |
    Still true after compaction: <%s '%s#>
  81e9625a: |
    Still true after compaction: <é%s#\
    %s"$(false)>
  c471affb: |
    Still true after compaction: < `\`!é\
    "
    >
  058194c5: |
    Still true after compaction: <%s>
  7d465db4: |
    Still true after compaction: <'\!#$&"%s>
  c2651b37: |
    Still true after compaction: <%s%s>
  a20273cd: |
    Still true after compaction: <'>
  9c2bdb7f: |
    Still true after compaction: < %s'#$&#é$(false)>
  c9b67a3c: |
    Still true after compaction: < %s$(false)!$&'ééé>
  3d99685a: |
    Still true after compaction: <\ %s%s#"\>
  2caec5b0: |
    Still true after compaction: <$&%s"
    >
  614a7359: |
    Still true after compaction: <"éé$&$(false)$(false)>
