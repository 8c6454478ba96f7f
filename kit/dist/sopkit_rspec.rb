# Writes RSpec's results as JUnit XML and its coverage as LCOV, beside this file.
class SopkitReports
  def initialize
    @cases = []
  end

  def example_finished(notification)
    example = notification.example
    result = example.execution_result
    groups = example.example_group.parent_groups.reverse.map(&:description)
    # An example without a description is named after its matcher if it runs, and after its line if it does not.
    title = example.metadata[:description_args].empty? ? "(unnamed)" : example.description
    file, line = example.location_rerun_argument.split(/:(?=\d+\z)/)
    outcome = { failed: -> { failure_of(result.exception) }, pending: -> { "<skipped/>" } }[result.status]&.call
    @cases << "<testcase name=#{quoted([*groups, title].join(" > "))} file=#{quoted(file)} line=#{quoted(line)}>#{outcome}</testcase>"
  end

  def dump_summary(summary)
    # A run that was cut short, as by `exit`, leaves no report.
    return if $!.is_a?(SystemExit) || RSpec.world.wants_to_quit && summary.errors_outside_of_examples_count.zero?

    File.write(File.join(__dir__, "junit.xml"), "<testsuite>#{@cases.join("\n")}</testsuite>")
    File.write(File.join(__dir__, "lcov.info"), lcov)
  end

  private

  def failure_of(error)
    trace = RSpec.configuration.backtrace_formatter.format_backtrace(error.backtrace || []).first(5)
    "<failure>#{[error.message.strip, *trace].join("\n").scrub.encode(xml: :text)}</failure>"
  end

  def quoted(text)
    text.to_s.scrub.encode(xml: :attr)
  end

  def lcov
    Coverage.peek_result.flat_map do |file, counts|
      next [] if file.include?("/gems/")

      lines = counts.is_a?(Hash) ? counts[:lines] || [] : counts
      ["SF:#{file}", *lines.each_with_index.map { |count, at| count && "DA:#{at + 1},#{count}" }.compact]
    end.join("\n")
  rescue RuntimeError, NameError
    "" # The project has stopped the measuring.
  end
end

# Asking for the reporter any sooner would fix its output before the project's config has had its say.
RSpec.configuration.before(:suite) do
  RSpec.configuration.reporter.register_listener(SopkitReports.new, :example_finished, :dump_summary)
end
