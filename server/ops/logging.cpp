#include "server/ops/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

namespace leyline::server {
namespace {

class QuotedMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& message, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
        const nlohmann::ordered_json text = std::string{message.payload.begin(), message.payload.end()};
        line.append(text.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<QuotedMessage>();
    }
};

spdlog::sink_ptr open_sink(const LogOptions& options) {
    if (options.file.empty()) return std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
    try {
        return std::make_shared<spdlog::sinks::rotating_file_sink_mt>(options.file.string(),
                                                                      options.file_megabytes << 20, options.files_kept);
    } catch (const spdlog::spdlog_ex& error) {
        throw std::runtime_error(fmt::format("log-file: {}", error.what()));
    }
}

}  // namespace

void configure_logging(const LogOptions& options) {
    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<QuotedMessage>('*').set_pattern(
        options.format == "json" ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})"
                                 : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v");
    const spdlog::sink_ptr sink = open_sink(options);
    sink->set_formatter(std::move(formatter));

    // Threads are logging during a reload, so the logger stays and only what is behind it changes.
    static const auto outlet = [] {
        auto sinks = std::make_shared<spdlog::sinks::dist_sink_mt>();
        spdlog::set_default_logger(std::make_shared<spdlog::logger>("server", sinks));
        spdlog::flush_on(spdlog::level::trace);
        return sinks;
    }();
    outlet->set_sinks({sink});
    spdlog::set_level(spdlog::level::from_str(options.level));
}

}  // namespace leyline::server
