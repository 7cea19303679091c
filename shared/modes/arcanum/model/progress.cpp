#include "shared/modes/arcanum/model/progress.hpp"

#include <algorithm>

#include "leyline/v1/arcanum/command.pb.h"
#include "shared/modes/arcanum/model/unlocks.hpp"

namespace leyline::arcanum {
namespace {

// Clients choose the names, so a profile's share of the database needs a bound.
constexpr int kMostStories = 100;
constexpr std::size_t kLongestStoryName = 40;

using Names = google::protobuf::RepeatedPtrField<std::string>;

void unite(Names& names, const Names& more) {
    for (const std::string& name : more) {
        if (!lists(names, name)) *names.Add() = name;
    }
}

v1::ProfileChange change_of(const std::string& key, const pb::ProgressChange& detail, std::uint32_t price = 0) {
    v1::ProfileChange change;
    change.set_key(key);
    change.set_detail(detail.SerializeAsString());
    if (price > 0) {
        v1::Payment& payment = *change.add_payments();
        payment.set_currency(v1::CURRENCY_ESSENCE);
        payment.set_amount(-std::int64_t{price});
        payment.set_reason(key);
    }
    return change;
}

pb::ProgressChange choice_of(std::string_view slot, const std::string& item) {
    pb::ProgressChange detail;
    pb::Choice& choice = *detail.add_choices();
    choice.set_slot(std::string{slot});
    choice.set_item(item);
    return detail;
}

OrRejection<v1::ProfileChange> decide_purchase(const pb::Content& content, const v1::Profile& profile,
                                               const std::string& id) {
    const pb::Rune* rune = find_id(content.runes(), id);
    if (rune == nullptr) return refuse(pb::REFUSAL_UNKNOWN_RUNE);
    if (owns_rune(content, read_progress(profile), id)) return refuse(pb::REFUSAL_ALREADY_UNLOCKED);
    if (profile.essence() < rune->essence()) return refuse(pb::REFUSAL_NOT_ENOUGH_ESSENCE);
    pb::ProgressChange detail;
    detail.add_runes(id);
    return change_of("rune:" + id, detail, rune->essence());
}

OrRejection<v1::ProfileChange> decide_boon(const pb::Content& content, const v1::Profile& profile,
                                           const std::string& id) {
    const pb::Boon* boon = find_id(content.boons(), id);
    if (boon == nullptr) return refuse(pb::REFUSAL_UNKNOWN_BOON);
    const pb::Progress progress = read_progress(profile);
    const std::uint32_t price = lists(progress.boons(), id) ? 0 : boon->essence();
    if (!is_on_offer(progress, *boon)) return refuse(pb::REFUSAL_BOON_LOCKED);
    if (profile.essence() < price) return refuse(pb::REFUSAL_NOT_ENOUGH_ESSENCE);
    pb::ProgressChange detail = choice_of(choice_slot(*boon), id);
    detail.add_boons(id);
    return change_of("boon:" + id, detail, price);
}

OrRejection<v1::ProfileChange> decide_hero(const pb::Content& content, const pb::Progress& progress,
                                           const std::string& id) {
    const pb::HeroKind* hero = find_id(content.heroes(), id);
    if (hero == nullptr) return refuse(pb::REFUSAL_UNKNOWN_HERO);
    if (std::ranges::count(locks_of(content, progress).heroes, hero) > 0) return refuse(pb::REFUSAL_HERO_LOCKED);
    return change_of("hero:" + id, choice_of(kHeroSlot, id));
}

OrRejection<v1::ProfileChange> decide_meeting(const pb::Content& content, const std::string& id) {
    if (find_id(content.enemies(), id) == nullptr) return refuse(pb::REFUSAL_UNKNOWN_ENEMY);
    pb::ProgressChange detail;
    detail.add_enemies(id);
    return change_of("enemy:" + id, detail);
}

OrRejection<v1::ProfileChange> decide_story(const pb::Progress& progress, const std::string& story) {
    const bool well_named = !story.empty() && story.size() <= kLongestStoryName &&
                            story.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.:") == std::string::npos;
    if (!well_named || (progress.stories_size() >= kMostStories && !has_seen(progress, story))) {
        return refuse(pb::REFUSAL_UNKNOWN_STORY);
    }
    pb::ProgressChange detail;
    detail.add_stories(story);
    return change_of("story:" + story, detail);
}

}  // namespace

pb::Progress read_progress(const v1::Profile& profile) {
    pb::Progress progress;
    if (!progress.ParseFromString(std::string{progress_of(profile, kModeId)})) progress.Clear();
    return progress;
}

void write_progress(v1::Profile& profile, const pb::Progress& progress) {
    auto& modes = *profile.mutable_progress();
    const auto found = std::ranges::find(modes, kModeId, &v1::ModeProgress::mode);
    v1::ModeProgress& entry = found != modes.end() ? *found : *modes.Add();
    entry.set_mode(std::string{kModeId});
    entry.set_progress(progress.SerializeAsString());
}

void merge_progress(pb::Progress& progress, const pb::ProgressChange& change) {
    unite(*progress.mutable_runes(), change.runes());
    unite(*progress.mutable_stories(), change.stories());
    unite(*progress.mutable_opened_maps(), change.opened_maps());
    unite(*progress.mutable_enemies(), change.enemies());
    unite(*progress.mutable_challenges(), change.challenges());
    unite(*progress.mutable_achievements(), change.achievements());
    unite(*progress.mutable_boons(), change.boons());
    unite(*progress.mutable_trophies(), change.trophies());
    for (const pb::Choice& choice : change.choices()) {
        auto& choices = *progress.mutable_choices();
        const auto old = std::ranges::find(choices, choice.slot(), &pb::Choice::slot);
        (old != choices.end() ? *old : *choices.Add()) = choice;
    }
    auto& records = *progress.mutable_records();
    for (const pb::Record& record : change.records()) {
        const auto found = std::ranges::find_if(records, [&record](const pb::Record& each) {
            return each.map() == record.map() && each.difficulty() == record.difficulty();
        });
        pb::Record& best = found != records.end() ? *found : (*records.Add() = record);
        best.set_stars(std::max(best.stars(), record.stars()));
        best.set_endless_waves(std::max(best.endless_waves(), record.endless_waves()));
    }
}

v1::Profile veteran_profile(const pb::Content& content) {
    pb::Progress progress;
    for (const pb::Rune& rune : content.runes()) progress.add_runes(rune.id());
    for (const pb::Map* map : campaign_maps(content)) {
        for (const pb::Difficulty& difficulty : content.difficulties()) {
            pb::Record& record = *progress.add_records();
            record.set_map(map->id());
            record.set_difficulty(difficulty.id());
            record.set_stars(1);
        }
    }
    v1::Profile profile;
    write_progress(profile, progress);
    return profile;
}

const pb::Record& record_of(const pb::Progress& progress, std::string_view map, std::string_view difficulty) {
    for (const pb::Record& record : progress.records()) {
        if (record.map() == map && record.difficulty() == difficulty) return record;
    }
    return pb::Record::default_instance();
}

bool owns_rune(const pb::Progress& progress, std::string_view rune) { return lists(progress.runes(), rune); }

bool has_seen(const pb::Progress& progress, std::string_view story) { return lists(progress.stories(), story); }

bool owns_rune(const pb::Content& content, const pb::Progress& progress, std::string_view rune) {
    return owns_rune(progress, rune) || std::ranges::any_of(content.maps(), [&](const pb::Map& map) {
               return map.gives_lent_runes() && lists(map.lent_runes(), rune) && has_won(progress, map.id());
           });
}

bool has_met(const pb::Progress& progress, std::string_view enemy) { return lists(progress.enemies(), enemy); }

bool has_won(const pb::Progress& progress, std::string_view map) {
    return std::ranges::any_of(progress.records(),
                               [map](const pb::Record& record) { return record.map() == map && record.stars() > 0; });
}

bool has_won(const pb::Progress& progress, const pb::Map& map, const pb::Challenge& challenge) {
    return lists(progress.challenges(), challenge_name(map, challenge));
}

std::string challenge_name(const pb::Map& map, const pb::Challenge& challenge) {
    return map.id() + ':' + challenge.id();
}

bool is_open(const pb::Progress& progress, const pb::Map& map) {
    return map.after().empty() || has_won(progress, map.after()) || lists(progress.opened_maps(), map.id()) ||
           has_won(progress, map.id());
}

bool is_open(const pb::Progress& progress, const pb::Map& map, const pb::Difficulty& difficulty) {
    return is_open(progress, map) &&
           (difficulty.after().empty() || record_of(progress, map.id(), difficulty.after()).stars() > 0);
}

std::vector<const pb::Map*> campaign_maps(const pb::Content& content) {
    std::vector<const pb::Map*> maps;
    for (const pb::Map& map : content.maps()) {
        if (!map.has_siege() && !map.duel()) maps.push_back(&map);
    }
    return maps;
}

int stars_for(const pb::Content& content, int citadel) {
    if (std::cmp_greater_equal(citadel, content.economy().three_star_health())) return 3;
    return std::cmp_greater_equal(citadel, content.economy().two_star_health()) ? 2 : 1;
}

std::string buy_rune_request(std::string_view rune) {
    pb::ProgressRequest request;
    request.set_buy_rune(std::string{rune});
    return request.SerializeAsString();
}

std::string mark_story_request(std::string_view story) {
    pb::ProgressRequest request;
    request.set_mark_story(std::string{story});
    return request.SerializeAsString();
}

std::string mark_enemy_request(std::string_view enemy) {
    pb::ProgressRequest request;
    request.set_mark_enemy(std::string{enemy});
    return request.SerializeAsString();
}

std::string choose_hero_request(std::string_view hero) {
    pb::ProgressRequest request;
    request.set_choose_hero(std::string{hero});
    return request.SerializeAsString();
}

std::string choose_boon_request(std::string_view boon) {
    pb::ProgressRequest request;
    request.set_choose_boon(std::string{boon});
    return request.SerializeAsString();
}

OrRejection<v1::ProfileChange> decide_request(const pb::Content& content, const v1::Profile& profile,
                                              std::string_view request) {
    pb::ProgressRequest parsed;
    if (!parsed.ParseFromString(std::string{request})) return reject(v1::Rejection::MALFORMED_MESSAGE);
    if (parsed.has_buy_rune()) return decide_purchase(content, profile, parsed.buy_rune());
    if (parsed.has_mark_story()) return decide_story(read_progress(profile), parsed.mark_story());
    if (parsed.has_mark_enemy()) return decide_meeting(content, parsed.mark_enemy());
    if (parsed.has_choose_hero()) return decide_hero(content, read_progress(profile), parsed.choose_hero());
    if (parsed.has_choose_boon()) return decide_boon(content, profile, parsed.choose_boon());
    return refuse(pb::REFUSAL_UNKNOWN_COMMAND);
}

}  // namespace leyline::arcanum
