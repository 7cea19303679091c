#include "shared/modes/arcanum/model/daily.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

template <typename Allowed>
std::vector<const pb::Rune*> runes_where(const pb::Content& content, Allowed allowed) {
    std::vector<const pb::Rune*> runes;
    for (const pb::Rune& rune : content.runes()) {
        if (allowed(rune.id())) runes.push_back(&rune);
    }
    return runes;
}

Mastery daily_means(const World& world) {
    const pb::Content& content = world.content();
    const pb::DailyTerms terms = daily_terms_of(content, world.seed);
    return {.runes = runes_where(content, [&terms](const std::string& id) { return lists(terms.runes(), id); }),
            .hero = find_id(content.heroes(), terms.hero())};
}

Mastery challenge_means(const pb::Content& content, const pb::Challenge& challenge) {
    Mastery mastery{
        .runes = runes_where(content, [&challenge](const std::string& id) { return lists(challenge.runes(), id); }),
        .hero = find_id(content.heroes(), challenge.hero())};
    for (const pb::TowerKind& tower : content.towers()) {
        if (!challenge.towers().empty() && !lists(challenge.towers(), tower.id()))
            mastery.locked_towers.push_back(&tower);
    }
    return mastery;
}

Mastery own_means(const World& world, const pb::Progress& progress) {
    const pb::Content& content = world.content();
    const Setting& setting = world.setting;
    const Locks locks = setting.sandbox ? Locks{} : locks_of(content, progress, setting.map);
    const auto is_usable = [&](const std::string& id) {
        return setting.sandbox || lists(setting.map->lent_runes(), id) || owns_rune(content, progress, id);
    };
    const pb::HeroKind* asked = world.players.empty() ? find_id(content.heroes(), world.first_hero) : nullptr;
    return {.runes = runes_where(content, is_usable),
            .hero = asked != nullptr ? asked : &hero_of(content, progress, locks),
            .locked_towers = locks.towers,
            .locked_specialisations = locks.specialisations};
}

void grant_boons(World& world, const pb::Progress& progress, Player& player) {
    const Seat seat{static_cast<std::uint32_t>(world.players.size())};
    for (const pb::Boon& boon : world.content().boons()) {
        if (!is_chosen(progress, boon)) continue;
        world.setting.boons.push_back({seat, &boon});
        player.gold += boon.gold();
        player.mastery.xp += static_cast<int>(boon.xp());
    }
}

// Only a scenario has cleared waves before its players are seated.
void pay_skipped_waves(const World& world, Player& player) {
    const pb::Content& content = world.content();
    const pb::Map& map = *world.setting.map;
    for (int wave = 1; wave <= world.standing.waves_cleared; ++wave) {
        player.gold += (wave_bounties(content, map, wave) + clearing_gold(content, wave)) * purse_share(world);
        player.mastery.xp += wave_xp(content, map, wave);
        player.mana = hero_figures(*world.catalog, player.mastery).mana_limit();
    }
}

}  // namespace

void seat_player(World& world, const v1::Profile& profile) {
    const pb::Content& content = world.content();
    const Setting& setting = world.setting;
    pb::Progress progress = read_progress(profile);
    Player player;
    if (setting.daily) {
        player.mastery = daily_means(world);
    } else if (setting.versus()) {
        player.mastery.runes = runes_where(content, [](const std::string& /*any*/) { return true; });
    } else if (setting.challenge != nullptr) {
        player.mastery = challenge_means(content, *setting.challenge);
    } else {
        player.mastery = own_means(world, progress);
        grant_boons(world, progress, player);
    }
    const Catalog::HeroSheet& sheet = world.catalog->hero(player.mastery.hero);
    player.mastery.hero = sheet.kind;
    for (const pb::Spell* spell : sheet.spells) player.mastery.spells.push_back({.spell = spell});
    player.gold +=
        setting.terms.starting_gold.value_or(static_cast<int>(content.economy().starting_gold())) * purse_share(world);
    player.mana = std::min(content.archmage().starting_mana(), sheet.ranks.front().mana_limit());
    pay_skipped_waves(world, player);
    if (setting.sandbox)
        player.mastery.xp = static_cast<int>(content.archmage().xp_per_level() * content.archmage().top_level());
    if (!setting.daily && !world.standing.practice) {
        progress.clear_stories();
        progress.clear_enemies();
        player.progress = std::move(progress);
    }
    player.hero = {
        .id = world.new_id(), .at = citadel_of(world), .health = hero_max_health(*world.catalog, player.mastery)};
    world.players.push_back(std::move(player));
    join_party(world);
    refresh_towers(world);
    if (setting.sandbox) top_up_sandbox(world);
}

}  // namespace leyline::arcanum
