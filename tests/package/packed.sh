# A game's archive holds its program, assets and licences, and is refused if the game would fail in it.
source "$(dirname "$0")/common.sh"

assets="my [game]/assets"
mkdir -p work "$assets"/{drafts,levels}
touch work/{game,LICENCES.txt} "my [game]"/{outside.png,my.tiled-project} "$assets"/{hero.png,'[odd.txt',strings.it,theme.mp3,drafts/old.png,levels/plan.psd}
echo '<map><image source="../hero.png"/></map>' >"$assets/levels/cave.tmx"
pack() {
    cmake -Dtitle=game-linux -Dplatform=linux -Dprogram="$scratch/work/game" -Dproject="$scratch/my [game]" -Dassets=assets \
        -Dexcluded="$1" -Dwork="$scratch/work" -Dpackages="$scratch/packages" -P "$source_dir/framework/cmake/pack.cmake"
}

# Takes a file's name, its contents as for printf, and what the refusal says after its name.
expect_refusal() {
    printf "$2" >"$assets/$1"
    expect_failure "assets/$1$3" pack drafts
    rm "$assets/$1"
}

expect_refusal sky.png 'RIFF\0\0\0\0WEBPVP8L' ": a package cannot read WebP"
expect_refusal scan.tif 'II*\0\10\0\0\0' ": a package cannot read TIFF"
expect_refusal voice.ogg 'OggS%24sOpusHead' ": a package cannot read Opus"
expect_refusal tune.Mod 'a tune' ": a package cannot read MOD"
expect_refusal levels/far.tmx '<image source="../../outside.png"/>' " uses ../../outside.png, which the package would lack"
expect_refusal fixed.tsx "<image source=\"$source_dir/LICENSE\"/>" " uses $source_dir/LICENSE, which"
expect_refusal tiles.tsj '{"image": "drafts\\/old.png"}' " uses drafts/old.png, which"
expect_failure "EXCLUDE names draft, which is not in" pack draft
expect_failure "EXCLUDE names ../game, which is not in" pack ../game
[[ ! -e packages ]]

pack 'drafts|*.psd|*.none'
unpack packages given
[[ $(cd given && find . -type f -printf '%P\n' | LC_ALL=C sort) == \
    "$(printf '%s\n' LICENCES.txt assets/{'[odd.txt',hero.png,levels/cave.tmx,my.tiled-project,strings.it,theme.mp3} game)" ]]
