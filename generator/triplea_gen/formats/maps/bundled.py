"""The pictures that come with the engine, which a map need not ship."""

from functools import cache

from triplea_gen.game.engines import Engine, traits

_UNITS = """aaGun aaGun_r airfield airfield_disabled airfield_hit armour artillery battlecruiser battleship
    battleship_hit bomber bomber_hb bomber_lr bomber_lr_hb bunker bunker_disabled bunker_hit carrier cruiser destroyer
    factory factory_hit factory_it factory_it_hit fighter fighter_jp fighter_lr fighter_lr_jp halftrack harbour
    harbour_disabled harbour_hit infantry marine rockets rockets_r s_destroyer submarine submarine_ss transport"""
_ITALIAN_UNITS = "fighter_early fighter_early_lr fighter2_jp fighter2_lr_jp"
_ARMIES = "Americans British Chinese French Germans Italians Japanese Neutral Russians"
_FLAGS = f"""{_ARMIES} ANZAC Australians Austria-Hungary Canadians Commonwealth Confederacy Dutch Finns FreeFrench
    Greeks Indians NATO Ottomans Pirates Polish Puppet_States Romanians Spanish Swedish Union"""
_RESOURCES = "Food Gold Leadership Oil PUs SuicideAttackTokens Wood techTokens"

_ARMIES_OF_1_9 = "Australians Canadians Puppet_States"
_FLAGS_OF_1_9 = """Americans_EF Americans_great_seal Americans_no_red_center Austria-Hungary2 Belgians British_RAF
    Colonial-French Dutch_Neutral European-Union German-Empire Germans_Modern1 Germans_Modern2 Germans_Modern3
    Germans_Modern4 Italian_Fascists Italian_Kingdom Italians2 Italians3 Japanese2 Mid-East NATO2 New-Zealanders
    Norwegians Peoples_Republic_of_China Russian-Empire Russian-Empire2 Russian-Empire3 Russians2 Russians_star_fill
    Spanish-State Spanish-State2 Swiss UK_Union-Jack"""
_RESOURCES_OF_1_9 = """Air_Equip Aluminum BBL Bread Bullion Coal Coins Construction Copper Diplomatic Fuel HR Iron
    Lumber Magic Money Naval_Equip Nuclear Production Research Silver Steel Supplies VPs Water unitProduction"""


@cache
def bundled_pictures(engine: Engine) -> frozenset[str]:
    """From Debian's 1.9 package, and from release 47 of the project's assets for the later engines."""
    if traits(engine).bundled_art == "debian-package":
        armies, flags = f"{_ARMIES} {_ARMIES_OF_1_9}", f"{_FLAGS} {_FLAGS_OF_1_9}"
        resources = f"{_RESOURCES} {_RESOURCES_OF_1_9}"
        odd = ["flags/Japanese_fade", "flags/Neutral_fade", "units/Chinese/chineseInfantry"]
    else:
        armies, flags, resources = _ARMIES, _FLAGS, f"{_RESOURCES} Manpower"
        odd = ["resources/Iron", "resources/Steel"]
    names = [
        *(f"units/{army}/{unit}" for army in armies.split() for unit in _UNITS.split()),
        *(f"units/Italians/{unit}" for unit in _ITALIAN_UNITS.split()),
        *(f"flags/{flag}{size}" for flag in flags.split() for size in ("", "_small", "_large")),
        *(f"resources/{resource}{size}" for resource in resources.split() for size in ("", "_large")),
        *odd,
    ]
    return frozenset(f"{name}.png" for name in names)
