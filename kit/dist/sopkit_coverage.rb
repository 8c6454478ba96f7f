# Measures lines from the start of the process, before `.rspec` has loaded any of the project.
require "coverage"

# Ruby measures for one caller at a time. If the project starts SimpleCov, sopkit reads that one's figures.
Coverage.singleton_class.prepend(Module.new do
  %i[start setup].each do |name|
    define_method(name) do |*args, **options|
      result if @is_for_sopkit
      @is_for_sopkit = false
      super(*args, **options)
    end
  end

  def start_for_sopkit
    start(lines: true)
    @is_for_sopkit = true
  end

  def running?
    !@is_for_sopkit && super
  end
end)
Coverage.start_for_sopkit
