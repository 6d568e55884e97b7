# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
runs the program > find with "-delete" is false for "find . -depth -ls":
  61d99e27:
    status: 0
    stderr: ""
  a357b86e:
    status: 0
    stderr: ""
  7a704aa9:
    status: 0
    stderr: ""
runs the program > git push with "--force" is true for "git push -uf origin main":
  "29242826":
    status: 2
    stderr: |
      No.
  bf917ee3:
    status: 2
    stderr: |
      No.
  77ddb8d5:
    status: 2
    stderr: |
      No.
runs the program > git with "push --force" is false for "git push --force-with-lease":
  df55fd06:
    status: 0
    stderr: ""
  b2439d8c:
    status: 0
    stderr: ""
  ffe3de30:
    status: 0
    stderr: ""
runs the program > git with "push" is false for "git commit -am \"push\" && echo git push":
  "9192e001":
    status: 0
    stderr: ""
  9dd3972d:
    status: 0
    stderr: ""
  5b3cc673:
    status: 0
    stderr: ""
runs the program > git with "push" is true for "git -C . push":
  3832163f:
    status: 2
    stderr: |
      No.
  f58d647e:
    status: 2
    stderr: |
      No.
  bd6f2614:
    status: 2
    stderr: |
      No.
runs the program > npm|yarn with "install|add" is true for "timeout 5 yarn add left-pad":
  ee3a7785:
    status: 2
    stderr: |
      No.
  0fb5765f:
    status: 2
    stderr: |
      No.
  f651f294:
    status: 2
    stderr: |
      No.
runs the program > reads any jumble of shell syntax alike in every language:
  da6d4d4b:
    status: 0
    stderr: ""
  0f32744f:
    status: 0
    stderr: ""
  be8ab884:
    status: 0
    stderr: ""
  ce3226d9:
    status: 0
    stderr: ""
  a573f173:
    status: 0
    stderr: ""
  68a2b1df:
    status: 0
    stderr: ""
  bb7d429f:
    status: 0
    stderr: ""
  "202664e8":
    status: 0
    stderr: ""
  8cefbdbf:
    status: 0
    stderr: ""
  f3006945:
    status: 0
    stderr: ""
  6ef90a46:
    status: 0
    stderr: ""
  bcdad19c:
    status: 0
    stderr: ""
  c8a57a02:
    status: 0
    stderr: ""
  0b9d30e6:
    status: 0
    stderr: ""
  af248666:
    status: 0
    stderr: ""
  1f2ff8f3:
    status: 0
    stderr: ""
  452dbf57:
    status: 0
    stderr: ""
  c4b638ed:
    status: 0
    stderr: ""
  ce2180f7:
    status: 0
    stderr: ""
  652c7da3:
    status: 0
    stderr: ""
  8429dc42:
    status: 0
    stderr: ""
  8dc59254:
    status: 0
    stderr: ""
  d483d197:
    status: 0
    stderr: ""
  64c8642e:
    status: 0
    stderr: ""
  fa9c5a17:
    status: 0
    stderr: ""
  5a853d1d:
    status: 0
    stderr: ""
  44e47aea:
    status: 0
    stderr: ""
  6cfedcec:
    status: 0
    stderr: ""
  b69ec8a9:
    status: 0
    stderr: ""
  fc11f0c0:
    status: 0
    stderr: ""
runs the program > rm with "" is false for "command -v rm; firm x":
  8c387725:
    status: 0
    stderr: ""
  07fb68fc:
    status: 0
    stderr: ""
  7e48081f:
    status: 0
    stderr: ""
runs the program > rm with "-rf" is false for "echo $(date) rm -rf x":
  c8727fc7:
    status: 0
    stderr: ""
  971e218d:
    status: 0
    stderr: ""
  3c38d174:
    status: 0
    stderr: ""
"runs the program > rm with \"-rf\" is false for \"echo \\\"a; rm -rf x\\\" 'b && $(rm -rf x)' \\\"\\\\$(rm -rf x)\\\" # ; rm -rf x\"":
  eeceff54:
    status: 0
    stderr: ""
  4f751a5c:
    status: 0
    stderr: ""
  12f40169:
    status: 0
    stderr: ""
runs the program > rm with "-rf" is false for "git commit -m \"$(cat <<'EOF'\nDon't (ever) run\nrm -rf `rm -rf x`\nEOF\n)\"":
  70418e2d:
    status: 0
    stderr: ""
  99c4eab4:
    status: 0
    stderr: ""
  9466c390:
    status: 0
    stderr: ""
runs the program > rm with "-rf" is false for "rm -r x; rm -f y; git rm -rf z":
  449545a1:
    status: 0
    stderr: ""
  38407d90:
    status: 0
    stderr: ""
  f041953d:
    status: 0
    stderr: ""
runs the program > rm with "-rf" is true for "# it's fine\nif true; then rm 2>&1 -rf x; fi":
  6d13d65f:
    status: 2
    stderr: |
      No.
  3c9fb284:
    status: 2
    stderr: |
      No.
  161b304a:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "/bin/rm -r x -f":
  42a0cc0a:
    status: 2
    stderr: |
      No.
  d1feb00c:
    status: 2
    stderr: |
      No.
  c6e1fcb7:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "a $(b $(c $(d $(rm x -rf))))":
  c4f8a332:
    status: 2
    stderr: |
      No.
  c091eecf:
    status: 2
    stderr: |
      No.
  3617cfdb:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "cat <<'EOF' >é && (rm -rf x)\ndon't\nEOF":
  58bc1188:
    status: 2
    stderr: |
      No.
  8b9460cb:
    status: 2
    stderr: |
      No.
  ac9c5a0a:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "cat <<EOF\ndon't\nEOF\nrm -rf 'x'":
  3d7f5971:
    status: 2
    stderr: |
      No.
  0d6481c7:
    status: 2
    stderr: |
      No.
  097c0f40:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "cd é && A=\"b c\" B=$(date) \"rm\" -rf x":
  9a4a769b:
    status: 2
    stderr: |
      No.
  42e1e0d0:
    status: 2
    stderr: |
      No.
  ab8388b3:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "echo \"it's $(echo $(rm -rf \"a b\")) isn't\"":
  f4914abd:
    status: 2
    stderr: |
      No.
  0797da4a:
    status: 2
    stderr: |
      No.
  17ede1ae:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "echo `rm x -rf`":
  ac59ad7b:
    status: 2
    stderr: |
      No.
  b05b9a3a:
    status: 2
    stderr: |
      No.
  dbd468de:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "ls | xargs -I {} rm -rf {}":
  "30077355":
    status: 2
    stderr: |
      No.
  8e03479b:
    status: 2
    stderr: |
      No.
  08f5273c:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "rm --force \\\n  --recursive x":
  a5b06bf1:
    status: 2
    stderr: |
      No.
  9f5f25a0:
    status: 2
    stderr: |
      No.
  80faf608:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "rm -fr x":
  b54e2938:
    status: 2
    stderr: |
      No.
  f0b8a574:
    status: 2
    stderr: |
      No.
  50e750d7:
    status: 2
    stderr: |
      No.
runs the program > rm with "-rf" is true for "sudo -u root \\rm -Rfv x":
  e8601528:
    status: 2
    stderr: |
      No.
  6bf0eb3b:
    status: 2
    stderr: |
      No.
  f6e2761e:
    status: 2
    stderr: |
      No.
