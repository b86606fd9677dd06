#!/bin/bash
# Starts dice-st on PortMaster's Pyxel runtime. control.txt sets the variables that are not set here.

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
  "$XDG_DATA_HOME/PortMaster" /roms/ports/PortMaster; do
  [ -d "$controlfolder" ] && break
done

source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_${CFW_NAME}.txt" ] && source "$controlfolder/mod_${CFW_NAME}.txt"
get_controls

GAMEDIR="/$directory/ports/dicest"
cd "$GAMEDIR" || exit 1
exec > >(tee "$GAMEDIR/log.txt") 2>&1

runtime="pyxel_2.9.5_python_3.11"
image="$controlfolder/libs/$runtime.squashfs"
pyxel_dir="$HOME/$runtime"
if [ ! -f "$image" ]; then
  $ESUDO "$controlfolder/harbourmaster" --quiet --no-check runtime_check "$runtime.squashfs"
fi
if [ ! -f "$image" ]; then
  pm_message "dice-st needs the runtime $runtime. Go online, and update PortMaster."
  sleep 5
  exit 1
fi

unmount() { [ "$PM_CAN_MOUNT" = "N" ] || $ESUDO umount "$pyxel_dir"; }
mkdir -p "$pyxel_dir"
unmount
$ESUDO mount "$image" "$pyxel_dir"

# Older Pyxel runtimes stumble over what this one leaves in a shared temporary folder.
export TMPDIR="${TMPDIR:-/tmp}/dicest"
export XDG_DATA_HOME="$GAMEDIR/conf"
mkdir -p "$TMPDIR" "$XDG_DATA_HOME"
export LD_LIBRARY_PATH="$pyxel_dir/libs.$DEVICE_ARCH:$LD_LIBRARY_PATH"
export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"

$GPTOKEYB "pyxel" &
pm_platform_helper "$pyxel_dir/bin/pyxel"

source "$pyxel_dir/bin/activate"
export PYTHONHOME="$pyxel_dir"
export PYTHONPYCACHEPREFIX="$TMPDIR/cache"
"$pyxel_dir/bin/pyxel" play "$GAMEDIR/gamedata/dice-st.pyxapp"

unmount
pm_finish
