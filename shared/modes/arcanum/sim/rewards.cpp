#include <fmt/format.h>

#include "shared/defence/achievements.hpp"
#include "shared/modes/arcanum/model/feats.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/state/numbers.hpp"

namespace leyline::arcanum {
namespace {

v1::Payment& add_essence(v1::ProfileChange& change, std::int64_t amount, const std::string& reason) {
    v1::Payment& payment = *change.add_payments();
    payment.set_currency(v1::CURRENCY_ESSENCE);
    payment.set_amount(amount);
    payment.set_reason(reason);
    return payment;
}

void add_essence_once(v1::ProfileChange& change, std::int64_t amount, const std::string& name) {
    if (amount > 0) add_essence(change, amount, name).set_once_key(fmt::format("{}:{}", kModeId, name));
}

template <typename Reward>
void for_each_earner(World& world, Reward reward) {
    if (world.standing.practice) return;
    for (Seat seat; seat.value < world.players.size(); ++seat.value) {
        if (!world.party.has_left(seat)) reward(seat, world.players[seat.value]);
    }
}

void award(World& world, Seat seat, const std::string& key, v1::ProfileChange change,
           const pb::ProgressChange& detail) {
    change.set_key(key);
    change.set_seat(seat.value);
    change.set_detail(detail.SerializeAsString());
    world.changes.push_back(std::move(change));
    merge_progress(world.players[seat.value].progress, detail);
}

pb::ProgressChange record_change(const World& world, int endless_waves) {
    const pb::Map& played = *world.setting.map;
    pb::ProgressChange detail;
    pb::Record& record = *detail.add_records();
    record.set_map(played.id());
    record.set_difficulty(world.setting.difficulty->id());
    record.set_stars(world.standing.stars);
    record.set_endless_waves(endless_waves);
    for (const pb::Map& map : world.content().maps()) {
        if (map.after() == record.map()) detail.add_opened_maps(map.id());
    }
    for (const pb::Difficulty& difficulty : world.content().difficulties()) {
        if (difficulty.after() == record.difficulty())
            detail.add_opened_difficulties(record.map() + ':' + difficulty.id());
    }
    if (played.gives_lent_runes()) *detail.mutable_runes() = played.lent_runes();
    return detail;
}

// What the player's progress has that it lacked before this win.
void list_gains(const World& world, const pb::Progress& before, Player& player) {
    const pb::Content& content = world.content();
    const pb::Map& played = *world.setting.map;
    const pb::Progress& now = player.progress;
    const auto list = [&](pb::GainKind kind, const auto& entries, const auto& has) {
        for (const auto& entry : entries) {
            if (has(now, entry) && !has(before, entry)) player.gains.push_back({kind, entry.id()});
        }
    };
    const auto list_freed = [&player](pb::GainKind kind, const auto& were_locked, const auto& are_locked) {
        for (const auto* entry : were_locked) {
            if (std::ranges::count(are_locked, entry) == 0) player.gains.push_back({kind, entry->id()});
        }
    };
    const std::string& difficulty = world.setting.difficulty->id();
    const auto essence = static_cast<int>(content.economy().star_essence());
    for (auto star = record_of(before, played.id(), difficulty).stars(); std::cmp_less(star, world.standing.stars);
         ++star) {
        player.gains.push_back({pb::GAIN_KIND_STAR, std::to_string(star + 1), essence});
    }
    list(pb::GAIN_KIND_MAP, content.maps(),
         [](const auto& progress, const auto& map) { return is_open(progress, map); });
    const Locks were = locks_of(content, before);
    const Locks are = locks_of(content, now);
    list_freed(pb::GAIN_KIND_TOWER, were.towers, are.towers);
    list_freed(pb::GAIN_KIND_SPECIALISATION, were.specialisations, are.specialisations);
    list_freed(pb::GAIN_KIND_HERO, were.heroes, are.heroes);
    list(pb::GAIN_KIND_RUNE, content.runes(),
         [&](const auto& progress, const auto& rune) { return owns_rune(content, progress, rune.id()); });
    list(pb::GAIN_KIND_BOON, content.boons(), is_on_offer);
    list(pb::GAIN_KIND_DIFFICULTY, content.difficulties(), [&](const auto& progress, const auto& each) {
        return !each.after().empty() && is_open(progress, played, each);
    });
    list(pb::GAIN_KIND_CHALLENGE_OPENED, played.challenges(),
         [&](const auto& progress, const auto&) { return has_won(progress, played.id()); });
}

void list_boss(Player& player, const std::string& kind, int essence) {
    auto gain = std::ranges::find_if(
        player.gains, [&kind](const Gain& each) { return each.kind == pb::GAIN_KIND_BOSS && each.item == kind; });
    if (gain == player.gains.end()) gain = player.gains.insert(gain, {pb::GAIN_KIND_BOSS, kind});
    gain->essence = std::min(gain->essence + essence, state::kGreatestCount);
}

void reward_challenge(World& world, Seat seat, Player& player) {
    const pb::Challenge& challenge = *world.setting.challenge;
    if (!has_won(player.progress, *world.setting.map, challenge)) {
        player.gains.push_back({pb::GAIN_KIND_CHALLENGE_WON, challenge.id(), static_cast<int>(challenge.essence())});
    }
    pb::ProgressChange detail;
    detail.add_challenges(challenge_name(*world.setting.map, challenge));
    v1::ProfileChange change;
    add_essence_once(change, challenge.essence(), "challenge:" + detail.challenges(0));
    award(world, seat, "victory", change, detail);
}

void reward_stars(World& world, Seat seat, Player& player) {
    v1::ProfileChange change;
    for (int star = 1; star <= world.standing.stars; ++star) {
        add_essence_once(change, world.content().economy().star_essence(),
                         fmt::format("star:{}:{}:{}", world.setting.map->id(), world.setting.difficulty->id(), star));
    }
    const pb::Progress before = player.progress;
    award(world, seat, "victory", change, record_change(world, 0));
    list_gains(world, before, player);
}

}  // namespace

void drop_essence(World& world, const Enemy& boss) {
    const Setting& setting = world.setting;
    const pb::EconomyRules& economy = world.content().economy();
    OpenWave* wave = open_wave(world, boss.traits.wave);
    const auto essence = static_cast<int>(boss.traits.kind->essence() * setting.difficulty->essence());
    const int last = std::max(static_cast<int>(economy.last_essence_wave()), setting.map->waves_size());
    if (wave == nullptr || essence == 0 || world.standing.practice || wave->number > last) return;

    const int ordinal = wave->bosses_slain++;
    const std::string run = setting.daily ? "daily:" + world.day : setting.map->id() + ':' + setting.difficulty->id();
    const std::string trophy = fmt::format("{}:{}:{}", run, wave->number, ordinal);
    v1::ProfileChange change;
    v1::Payment& payment = add_essence(change, essence, "boss:" + boss.traits.kind->id());
    pb::ProgressChange detail;
    if (economy.essence_once()) payment.set_once_key(fmt::format("{}:boss:{}", kModeId, trophy));
    if (economy.essence_once() && !setting.daily) detail.add_trophies(trophy);

    bool paid = false;
    for_each_earner(world, [&](Seat seat, Player& player) {
        if (economy.essence_once() && lists(player.progress.trophies(), trophy)) return;
        paid = true;
        list_boss(player, boss.traits.kind->id(), essence);
        award(world, seat, fmt::format("boss:wave{}:{}", wave->number, ordinal), change, detail);
    });
    if (!paid) return;
    world.standing.essence += essence;
    world.report({.kind = pb::EVENT_KIND_ESSENCE, .at = boss.at, .amount = static_cast<double>(essence)});
}

void reward_endless_wave(World& world) {
    if (!world.setting.ordinary()) return;
    const int cleared = world.standing.waves_cleared;
    for_each_earner(world, [&](Seat seat, Player&) {
        award(world, seat, fmt::format("endless:{}", cleared), {}, record_change(world, cleared));
    });
}

void reward_victory(World& world) {
    for_each_earner(world, [&world](Seat seat, Player& player) {
        if (world.setting.challenge != nullptr) reward_challenge(world, seat, player);
        if (world.setting.ordinary()) reward_stars(world, seat, player);
    });
}

void reward_feat(World& world, Seat seat, const v1::Achievement& feat) {
    v1::ProfileChange change;
    if (feat.essence() > 0) *change.add_payments() = reward_for(feat);
    pb::ProgressChange detail;
    detail.add_achievements(feat.id());
    award(world, seat, "achievement:" + feat.id(), change, detail);
    Player& player = world.players[seat.value];
    player.gains.push_back({pb::GAIN_KIND_ACHIEVEMENT, feat.id(), static_cast<int>(feat.essence())});
    world.report({.kind = pb::EVENT_KIND_ACHIEVED, .target = player.hero.id, .subject = feat.id()});
}

void reward_feats(World& world) {
    if (world.setting.daily || world.content().achievements().empty()) return;
    for_each_earner(world, [&world](Seat seat, Player& player) {
        const Figures figures = run_figures(world, seat);
        for (const v1::Achievement& feat : world.content().achievements()) {
            if (!is_met(feat, figures) || lists(player.progress.achievements(), feat.id())) continue;
            reward_feat(world, seat, feat);
        }
    });
}

}  // namespace leyline::arcanum
