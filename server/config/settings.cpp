#include "server/config/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

using Kind = Setting::Kind;
using Value = Setting::Value;

std::invalid_argument must_be(std::string_view wanted, std::string_view given) {
    return std::invalid_argument(fmt::format("must be {}, not \"{}\"", wanted, printable(given, 60)));
}

template <typename Number>
bool read_number(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size();
}

template <typename Number>
Value number_setting(Number& field, std::type_identity_t<Number> least, std::type_identity_t<Number> most) {
    return {Kind::Number, "N", [&field, least, most](const std::string& text) {
                const bool in_range = read_number(text, field) && field >= least && field <= most;
                if (in_range) return;
                const char* sort = std::is_integral_v<Number> ? "a whole number" : "a number";
                throw must_be(fmt::format("{} from {} to {}", sort, least, most), text);
            }};
}

Value switch_setting(bool& field) {
    return {Kind::Switch, "", [&field](const std::string& text) {
                const std::string word = ascii_lower(text);
                field = word == "true" || word == "1" || word == "yes" || word == "on";
                const bool off = word == "false" || word == "0" || word == "no" || word == "off";
                if (!field && !off) throw must_be("true or false", text);
            }};
}

Value text_setting(std::string& field, std::size_t most_bytes, Kind kind = Kind::Text) {
    return {kind, "TEXT", [&field, most_bytes](const std::string& text) {
                if (text.size() <= most_bytes && is_utf8(text)) return void(field = text);
                throw std::invalid_argument(fmt::format("must be at most {} bytes of UTF-8", most_bytes));
            }};
}

Value word_setting(std::string& field, const std::vector<std::string>& words) {
    return {Kind::Text, fmt::to_string(fmt::join(words, "|")), [&field, words](const std::string& text) {
                field = ascii_lower(text);
                if (std::ranges::count(words, field) == 0) {
                    throw must_be(fmt::format("one of {}", fmt::join(words, ", ")), text);
                }
            }};
}

Value path_setting(std::filesystem::path& field, std::string placeholder) {
    return {Kind::Path, std::move(placeholder), [&field](const std::string& text) { field = text; }};
}

Value paths_setting(std::vector<std::filesystem::path>& field, std::string placeholder) {
    return {Kind::Paths, std::move(placeholder), [&field](const std::string& text) {
                std::istringstream lines{text};
                for (std::string line; std::getline(lines, line);) {
                    if (!line.empty()) field.emplace_back(line);
                }
            }};
}

Value listen_setting(wire::Address& field) {
    return {Kind::Text, "HOST:PORT",
            [&field](const std::string& text) { field = text.empty() ? wire::Address{} : wire::parse_address(text); }};
}

Value metrics_setting(std::optional<wire::Address>& field) {
    return {Kind::Text, "HOST:PORT", [&field](const std::string& text) {
                if (text.empty()) return;
                field = wire::parse_address(text);
                const bool port_left_out = field->port == wire::kDefaultPort && !text.ends_with(":7460");
                if (port_left_out) throw must_be("HOST:PORT", text);
            }};
}

Value subnets_setting(std::vector<Subnet>& field) {
    return {Kind::List, "SUBNET,...", [&field](std::string text) {
                std::ranges::replace(text, ',', ' ');
                std::istringstream entries{text};
                for (std::string entry; entries >> entry;) field.push_back(parse_subnet(entry));
            }};
}

Value duration_setting(std::chrono::seconds& field) {
    return {Kind::Text, "TIME", [&field](const std::string& text) { field = parse_duration(text); }};
}

}  // namespace

std::chrono::seconds parse_duration(std::string_view text) {
    static const std::map<char, std::int64_t> unit_seconds{{'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86400}};
    if (text == "0") return {};
    const auto unit = text.empty() ? unit_seconds.end() : unit_seconds.find(text.back());
    std::uint16_t count = 0;
    if (unit == unit_seconds.end() || !read_number(text.substr(0, text.size() - 1), count)) {
        throw must_be("a time such as 90s, 15m, 6h or 7d", text);
    }
    return std::chrono::seconds{count * unit->second};
}

std::vector<Setting> settings_of(ServerOptions& options) {
    constexpr auto kRestart = Setting::Applies::OnRestart;
    constexpr auto kReload = Setting::Applies::OnReload;
    constexpr unsigned kPlenty = 1'000'000;
    Limits& limits = options.limits;
    LogOptions& log = options.log;
    return {
        {"data", kRestart, path_setting(options.data, "DIR"), "The realm's folder [$XDG_DATA_HOME/leyline/server]"},
        {"listen", kRestart, listen_setting(options.listen), "Port 0 picks a free one [all addresses, 7460]"},
        {"metrics", kRestart, metrics_setting(options.metrics), "Serves /metrics and /healthz over HTTP [off]"},
        {"discoverable", kRestart, switch_setting(options.discoverable),
         "Whether players on the local network find it under Join [no]"},
        {"content", kRestart, paths_setting(options.content, "PACK"), "A pack's folder or .zip; may be repeated"},
        {"threads", kRestart, number_setting(options.threads, 1, 256), "Match workers, and as many I/O threads [1]"},
        {"testing", kRestart, switch_setting(options.testing),
         "Loopback only; lifts per-address limits, and allows test maps, scenarios and debug tools"},
        {"clock-rate", kRestart, number_setting(options.clock_rate, 0.01, 1000),
         "Runs a testing server's clock this many times as fast [1]"},

        {"name", kReload, text_setting(options.name, 100), "The realm's name, shown to players"},
        {"greeting", kReload, text_setting(options.greeting, 1000), "Shown to players when they join"},
        {"guests", kReload, switch_setting(options.guests), "Whether newcomers may play without a name [yes]"},
        {"registration", kReload, switch_setting(options.registration), "Whether anybody may make an account [yes]"},
        {"server-password", kReload, text_setting(options.server_password, 256, Kind::Secret),
         "Asked of everybody who signs in [none]"},
        {"allow-list", kReload, switch_setting(options.allow_list), "Whether only allowed players may sign in [no]"},

        {"chat-kept", kReload, duration_setting(options.kept.chat), "0 keeps none [30d]"},
        {"reports-kept", kReload, duration_setting(options.kept.reports), "With their chat; 0 takes none [90d]"},
        {"addresses-kept", kReload, duration_setting(options.kept.addresses),
         "Those that players sign in from, for bans; 0 keeps none [7d]"},

        {"certificate", kReload, path_setting(options.certificate, "FILE"), "A PEM chain [self-signed]"},
        {"private-key", kReload, path_setting(options.private_key, "FILE"), "The certificate's PEM key"},
        {"trusted-proxies", kReload, subnets_setting(options.trusted_proxies),
         "Connections from these must begin with a PROXY header [none]"},

        {"max-connections", kReload, number_setting(limits.connections, 1, kPlenty), "[8192]"},
        {"max-matches", kReload, number_setting(limits.matches, 0, kPlenty), "Live matches and lobbies [4096]"},
        {"max-frame-bytes", kReload, number_setting(limits.frame_bytes, 2048, 1 << 20), "From a client [16384]"},
        {"max-name-length", kReload, number_setting(limits.name_length, 3, 64), "Of a new name, in characters [24]"},
        {"max-chat-length", kReload, number_setting(limits.chat_length, 0, 500), "In characters; 0 for no chat [200]"},
        {"commands-per-second", kReload, number_setting(limits.commands_per_second, 10, 10'000),
         "From one connection, in bursts of twice as many [120]"},
        {"connections-per-address", kReload, number_setting(limits.connections_per_address, 1, kPlenty), "[64]"},
        {"accounts-per-address", kReload, number_setting(limits.accounts_per_address, 1, kPlenty),
         "New accounts and guests an hour [30]"},
        {"sign-in-attempts", kReload, number_setting(limits.sign_in_attempts, 1, kPlenty),
         "Failed ones a minute from one address [10]"},

        {"log-level", kReload, word_setting(log.level, {"debug", "info", "warning", "error"}), "[info]"},
        {"log-format", kReload, word_setting(log.format, {"text", "json"}), "[text]"},
        {"log-file", kReload, path_setting(log.file, "FILE"), "Rotated by size [stderr]"},
        {"log-file-megabytes", kReload, number_setting(log.file_megabytes, 1, kPlenty), "[50]"},
        {"log-files-kept", kReload, number_setting(log.files_kept, 1, 1000), "Besides the current one [5]"},

        {"backup-every", kReload, duration_setting(options.backups.every), "Such as 6h; 0 for never [1d]"},
        {"backups-kept", kReload, number_setting(options.backups.kept, 1, 10'000), "[7]"},
        {"backup-folder", kReload, path_setting(options.backups.folder, "DIR"), "[backups/ in the data folder]"},
    };
}

}  // namespace leyline::server
