#!/usr/bin/env bash
# Plays a different sound for each type of notification. On Linux, use paplay and /usr/share/sounds.
PLAYER='afplay'
SOUND_FOLDER='/System/Library/Sounds'
SOUNDS=('permission_prompt=Funk.aiff' 'idle_prompt=Glass.aiff' 'elicitation_dialog=Ping.aiff' 'auth_success=Hero.aiff')

set -eo pipefail
type=$(jq -r .notification_type)

for sound in "${SOUNDS[@]}"; do
  if [[ ${sound%%=*} == "$type" ]]; then
    "$PLAYER" "$SOUND_FOLDER/${sound#*=}" >/dev/null || jq -n '{terminalSequence: "\u0007"}'
    exit
  fi
done
