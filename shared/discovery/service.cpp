#include "shared/discovery/service.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "shared/core/text.hpp"

namespace leyline::discovery {
namespace {

using dns::name_under;
using dns::Type;

constexpr std::uint32_t kSecondsToLive = 120;
constexpr std::uint32_t kSecondsToLiveOfDirectAnswer = 10;
constexpr std::size_t kLongestGameName = 100;

dns::Name local_domain() { return name_under("local"); }
dns::Name service_name() { return name_under("_leyline", name_under("_tcp", local_domain())); }

dns::Name list_of_services() {
    return name_under("_services", name_under("_dns-sd", name_under("_udp", local_domain())));
}

bool answers(const dns::Record& record, const dns::Question& question) {
    return record.name == question.name && (question.type == record.type || question.type == Type::Any);
}

bool is_among(const dns::Record& record, const std::vector<dns::Record>& known) {
    return std::ranges::any_of(known, [&record](dns::Record theirs) {
        const bool fresh = theirs.seconds_to_live >= record.seconds_to_live / 2;
        theirs.seconds_to_live = record.seconds_to_live;
        theirs.replaces_cached = record.replaces_cached;
        return fresh && theirs == record;
    });
}

std::string value_in(const std::vector<std::string>& texts, std::string_view key_and_sign) {
    for (const std::string& text : texts) {
        if (ascii_lower(text).starts_with(key_and_sign)) return text.substr(key_and_sign.size());
    }
    return {};
}

}  // namespace

dns::Message query_for_games() { return {.questions = {{service_name(), Type::Pointer}}}; }

dns::Message announcement_of(const Game& game, const std::string& id, std::uint32_t address) {
    const dns::Name instance = name_under(id, service_name());
    const dns::Name host = name_under(id, local_domain());
    dns::Message message{.response = true};
    const auto add = [&message](const dns::Name& name, Type type) -> dns::Record& {
        return message.records.emplace_back(dns::Record{name, type, kSecondsToLive, type != Type::Pointer});
    };
    add(service_name(), Type::Pointer).target = instance;
    dns::Record& service = add(instance, Type::Service);
    service.target = host;
    service.port = game.invite.address.port;
    add(instance, Type::Text).texts = {"txtvers=1", "name=" + game.name.substr(0, kLongestGameName),
                                       fmt::format("players={}", game.players), "code=" + game.invite.code,
                                       "fingerprint=" + game.invite.fingerprint};
    add(host, Type::Address).address = address;
    add(list_of_services(), Type::Pointer).target = service_name();
    return message;
}

dns::Message withdrawal_of(dns::Message announcement) {
    // Other games may still offer the service.
    std::erase_if(announcement.records, [](const dns::Record& record) { return record.name == list_of_services(); });
    for (dns::Record& record : announcement.records) record.seconds_to_live = 0;
    return announcement;
}

bool asks_for(const dns::Message& query, const dns::Message& announcement) {
    const auto wanted = [&query](const dns::Record& record) {
        const auto answered = [&record](const dns::Question& question) { return answers(record, question); };
        return std::ranges::any_of(query.questions, answered) && !is_among(record, query.records);
    };
    return !query.response && std::ranges::any_of(announcement.records, wanted);
}

dns::Message direct_answer(const dns::Message& query, dns::Message announcement) {
    announcement.id = query.id;
    if (!query.questions.empty()) announcement.questions = {query.questions.front()};
    for (dns::Record& record : announcement.records) {
        record.seconds_to_live = kSecondsToLiveOfDirectAnswer;
        record.replaces_cached = false;
    }
    return announcement;
}

void HeardGames::hear(const dns::Message& message, const std::string& sender, Time now) {
    if (!message.response) return;
    std::erase_if(entries_, [now](const auto& entry) { return entry.second.until <= now; });
    const dns::Name service = service_name();
    for (const dns::Record& record : message.records) {
        if ((record.type != Type::Service && record.type != Type::Text) || dns::parent_of(record.name) != service)
            continue;
        const std::pair key{record.name, sender};
        if (entries_.size() == kMost && !entries_.contains(key)) continue;
        Entry& entry = entries_[key];
        entry.until = now + std::min(std::chrono::seconds{record.seconds_to_live}, kLongestSilence);
        if (record.type == Type::Service) entry.port = record.port;
        if (record.type == Type::Text) entry.texts = record.texts;
    }
}

std::optional<Game> HeardGames::game_of(const std::string& sender, const Entry& entry) {
    const wire::Invite told{
        {sender, entry.port}, value_in(entry.texts, "code="), value_in(entry.texts, "fingerprint=")};
    Game game{printable(value_in(entry.texts, "name="), kLongestGameName)};
    const std::string players = value_in(entry.texts, "players=");
    std::from_chars(players.data(), players.data() + players.size(), game.players);
    try {
        game.invite = wire::parse_invite(to_string(told));
    } catch (const wire::BadInvite&) {
        return std::nullopt;
    }
    return game;
}

std::vector<Game> HeardGames::games(Time now) const {
    std::vector<Game> found;
    // A computer that is on the network twice, by cable and by radio, tells of its game twice.
    std::set<dns::Name> listed;
    for (const auto& [key, entry] : entries_) {
        if (entry.until <= now) continue;
        const std::optional<Game> game = game_of(key.second, entry);
        if (game && listed.insert(key.first).second) found.push_back(*game);
    }
    std::ranges::stable_sort(found, {}, &Game::name);
    return found;
}

}  // namespace leyline::discovery
